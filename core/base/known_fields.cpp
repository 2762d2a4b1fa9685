#include "core/base/known_fields.h"

#include <algorithm>
#include <set>

namespace playset {
namespace {

class FieldWalk {
public:
    explicit FieldWalk(const KnownFields& known) : known_(known) {}

    /// `place` is a function, so that nothing is spent on the places of the many fields that are in order.
    void visit(const Json& json, const KnownFields::value_type& record, const std::function<Reporter()>& place) {
        if (const Json::Array* list = json.array())
            for (std::size_t i = 0; i < list->size(); ++i)
                visit((*list)[i], record, [&] { return place().at(i); });
        if (json.object() == nullptr)
            return;
        const Names& fields = record.second;
        for (const auto& member : *json.object()) {
            const std::string& key = member.first;
            if (std::ranges::find(fields, key) == fields.end()) {
                if (named_.emplace(record.first, key).second)
                    place().at(key).warning(Code::UnknownField,
                                            Core::tr("The field “%1” is unknown here, and is left out. %2")
                                                .arg(key, suggestName(key, fields)));
            } else if (member.second.array() != nullptr || member.second.object() != nullptr) {
                if (const auto inner = known_.find(key); inner != known_.end())
                    visit(member.second, *inner, [&] { return place().at(key); });
            }
        }
    }

private:
    const KnownFields& known_;
    std::set<std::pair<std::string, std::string>> named_;
};

} // namespace

void warnOfUnknownFields(const Json& file, const KnownFields& known, const Reporter& reporter) {
    FieldWalk(known).visit(file, *known.find(""), [&] { return reporter; });
}

} // namespace playset
