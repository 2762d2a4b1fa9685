#pragma once

#include "core/base/codec.h"
#include "core/base/field.h"
#include "core/base/shared_list.h"

namespace playset {

/// Takes a JSON object apart into a typed record. It never fails: what it cannot take goes into `Kept`.
class RecordReader {
public:
    RecordReader(const Json& json, Kept& kept);

    template <class Record, class... Values>
    void read(Record& record, const Field<Record, Values>&... fields) {
        (readInto(record.*fields.member, fields.info), ...);
    }

    template <class Value>
    std::optional<Value> take(const char* key, bool required = false) {
        const Json* json = takeJson(key);
        auto value = json != nullptr ? Codec<Value>::read(*json) : std::nullopt;
        if (!value && (json != nullptr || required))
            reject(key, Codec<Value>::expected());
        return value;
    }

    template <class Read>
    auto list(const char* key, bool required, const Read& readElement) {
        SharedList<std::invoke_result_t<Read, const Json&>> elements;
        const Json* json = takeJson(key);
        if (json != nullptr && json->array() != nullptr) {
            for (const Json& element : *json->array())
                elements.append(readElement(element));
        } else if (json != nullptr || required) {
            reject(key, Core::tr("a list in square brackets"));
        }
        return elements;
    }

    /// Marks the key as known, and gives its value if it is there.
    const Json* takeJson(const char* key);
    /// Keeps the field as it is, with an error that says what belongs there.
    void reject(const char* key, const Text& expected);
    /// Keeps the field as it is, if it is there.
    void keep(const char* key, std::optional<Problem> problem = std::nullopt);
    /// Keeps every field that was not asked for.
    void keepUnknown(bool warn = true);

private:
    template <class Value>
    void readInto(Value& member, const FieldInfo& field) {
        if (auto value = take<Value>(field.key, field.required))
            member = std::move(*value);
    }

    template <class Value>
    void readInto(std::optional<Value>& member, const FieldInfo& field) {
        member = take<Value>(field.key, field.required);
    }

    const Json& json_;
    Kept& kept_;
    std::vector<const char*> known_;
};

/// Puts a record together again, with its kept fields in the place of their stand-ins.
class RecordWriter {
public:
    explicit RecordWriter(const Kept& kept) : kept_(kept) {}

    /// An empty optional is left out.
    template <class Record, class... Values>
    void write(const Record& record, const Field<Record, Values>&... fields) {
        (putValue(fields.info.key, fields.of(record)), ...);
    }

    template <class Record, class... Values>
    void writeUnlessDefault(const Record& record, const Field<Record, Values>&... fields) {
        static const Record defaults;
        ((fields.of(record) != fields.of(defaults) ? write(record, fields) : void()), ...);
    }

    template <class Element, class Write>
    void list(const char* key, const SharedList<Element>& elements, const Write& writeElement) {
        Json::Array array;
        array.reserve(elements.size());
        for (const Element& element : elements)
            array.push_back(writeElement(element));
        put(key, std::move(array));
    }

    void put(const char* key, Json value);
    [[nodiscard]] Json finish();

private:
    template <class Value>
    void putValue(const char* key, const Value& value) {
        put(key, toJson(value));
    }

    template <class Value>
    void putValue(const char* key, const std::optional<Value>& value) {
        if (value)
            putValue(key, *value);
    }

    const Kept& kept_;
    Json::Object members_;
};

} // namespace playset
