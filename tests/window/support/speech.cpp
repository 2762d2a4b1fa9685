#include "tests/window/support/speech.h"

#include "core/workspace/qt_text.h"

#include <QUrl>

namespace playset::test {
namespace {

std::string littleEndian(std::int64_t value, int size) {
    std::string bytes;
    for (int i = 0; i < size; ++i)
        bytes += static_cast<char>(value >> (8 * i));
    return bytes;
}

std::string chunk(const std::string& name, const std::string& content) {
    return name + littleEndian(std::ssize(content), 4) + content + std::string(content.size() % 2, '\0');
}

class HeardPlayback : public Playback {
public:
    explicit HeardPlayback(bool& isSounding) : isSounding_(isSounding) { isSounding_ = true; }
    ~HeardPlayback() override { isSounding_ = false; }

private:
    bool& isSounding_;
};

} // namespace

std::string wavBytes(const WavShape& shape, const std::string& samples) {
    const std::int64_t frameBytes = shape.channels * shape.bits / 8;
    std::string format = littleEndian(shape.isExtensible ? 0xFFFE : shape.tag, 2) + littleEndian(shape.channels, 2) +
                         littleEndian(shape.rate, 4) + littleEndian(shape.rate * frameBytes, 4) +
                         littleEndian(frameBytes, 2) + littleEndian(shape.bits, 2);
    if (shape.isExtensible)
        format +=
            littleEndian(22, 2) + littleEndian(shape.bits, 6) + littleEndian(shape.tag, 2) + std::string(14, '\0');
    return chunk("RIFF", "WAVE" + chunk("fmt ", format) + chunk("LIST", "odd") + chunk("data", samples));
}

std::string toneWav(double seconds) {
    const WavShape shape;
    std::string samples;
    for (int frame = 0; frame < seconds * shape.rate; ++frame)
        samples += littleEndian(frame % 20 < 10 ? 16384 : -16384, 2);
    return wavBytes(shape, samples);
}

std::unique_ptr<QMimeData> dragOf(const Path& file) {
    auto data = std::make_unique<QMimeData>();
    data->setUrls({QUrl::fromLocalFile(qt(file))});
    return data;
}

Listener::Listener() : original_(speaker()) {
    speaker() = [this](const std::vector<PlacedSound>& played, double seconds, double pace) {
        sounds = played;
        fromSeconds = seconds;
        rate = pace;
        return std::make_unique<HeardPlayback>(isSounding);
    };
}

} // namespace playset::test
