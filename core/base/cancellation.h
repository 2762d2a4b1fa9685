#pragma once

#include <atomic>
#include <memory>

namespace playset {

/// Lets one thread ask another to give up. Copies share their state.
class Cancellation {
public:
    void request() const { *requested_ = true; }
    [[nodiscard]] bool requested() const { return *requested_; }

private:
    std::shared_ptr<std::atomic<bool>> requested_ = std::make_shared<std::atomic<bool>>(false);
};

} // namespace playset
