#pragma once

#include "core/base/files.h"
#include "core/base/names.h"

#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <array>
#include <fstream>
#include <map>

/// Small files for the tests of everything that reads and writes them.
namespace playset::fixtures {

/// JSON is written here with single quotes, since moc cannot read raw strings.
inline std::string json(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

/// A clip that carries the top bone in a straight line.
struct Stride {
    std::string name;
    float seconds = 1;
    std::array<float, 3> travel{0, 0, 2};
};

struct Walker {
    std::vector<Stride> clips{{"Walk", 1, {0, 0, 2}}, {"Run", 0.5F, {3, 0, 0}}};
    std::string topBone = "Root";
    float hipHeight = 1;
    /// Empty for a buffer within the file.
    std::string bufferUri;
    std::string imageUri;

    [[nodiscard]] std::string buffer() const {
        std::vector<float> numbers;
        for (const Stride& clip : clips)
            numbers.insert(numbers.end(), {0, clip.seconds, 0, 0, 0, clip.travel[0], clip.travel[1], clip.travel[2]});
        return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(float)};
    }

    [[nodiscard]] std::string gltf() const {
        QStringList accessors;
        QStringList animations;
        for (const Stride& clip : clips) {
            const auto first = accessors.size();
            const QString accessor =
                "{'bufferView': 0, 'byteOffset': %1, 'componentType': 5126, 'count': 2, 'type': '%2'}";
            accessors << accessor.arg(first * 16).arg("SCALAR") << accessor.arg((first * 16) + 8).arg("VEC3");
            animations << QString("{'name': '%1', 'samplers': [{'input': %2, 'output': %3}], "
                                  "'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}]}")
                              .arg(clip.name.c_str())
                              .arg(first)
                              .arg(first + 1);
        }
        const std::string length = std::to_string(buffer().size());
        const std::string data =
            "data:application/octet-stream;base64," + QByteArray::fromStdString(buffer()).toBase64().toStdString();
        return json(
            "{'asset': {'version': '2.0'}, 'nodes': [{'name': '" + topBone +
            "', 'children': [1]}, {'name': 'Hips', 'translation': [0, " + formatNumber(hipHeight) +
            ", 0]}], 'skins': [{'joints': [0, 1]}], 'buffers': [{'byteLength': " + length + ", 'uri': '" +
            (bufferUri.empty() ? data : bufferUri) + "'}], 'bufferViews': [{'buffer': 0, 'byteLength': " + length +
            "}], " + (imageUri.empty() ? "" : "'images': [{'uri': '" + imageUri + "'}], ") + "'accessors': [" +
            accessors.join(", ").toStdString() + "], 'animations': [" + animations.join(", ").toStdString() + "]}");
    }
};

/// One white pixel.
inline std::string png() {
    return QByteArray::fromBase64("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGP4DwABAQEAsTj2FAAAAABJRU5E"
                                  "rkJggg==")
        .toStdString();
}

inline std::string modelAsset(const std::string& alias, const std::string& path) {
    return "'" + alias + "': {'kind': 'model', 'path': '" + path + "', 'options': {'animated': true}}";
}

inline std::string fileAsset(const std::string& alias, const std::string& kind, const std::string& path) {
    return "'" + alias + "': {'kind': '" + kind + "', 'path': '" + path + "'}";
}

/// Of the model "body": "walk", with a step at frame 30 and one at a quarter, and "run", with one at frame 15.
inline std::string setDefinition(const std::string& rootMode = "apply") {
    return "{'model': 'body', 'clips': [{'alias': 'walk', 'source': 'Walk', 'events': [{'name': 'step', 'time': 30, "
           "'unit': 'frames'}, {'name': 'dust', 'time': 0.25, 'unit': 'normalized'}]}, {'alias': 'run', 'source': "
           "'Run', 'events': [{'name': 'stamp', 'time': 15, 'unit': 'frames'}]}], 'rootMotion': {'mode': '" +
           rootMode + "', 'bone': 'Root'}}";
}

inline std::string embeddedSet(const std::string& alias) {
    return "'" + alias + "': {'kind': 'animset', 'definition': " + setDefinition() + "}";
}

inline std::string setText(const std::string& modelPath = "walker.gltf", const std::string& set = setDefinition()) {
    return json("{'format': 'blitz3d.animset', 'version': 1, 'assets': {" + modelAsset("body", modelPath) +
                "}, 'definition': " + set + "}");
}

inline constexpr const char* hero = "{'name': 'hero', 'model': {'asset': 'moves'}}";
inline constexpr const char* heroWalks = "{'action': 'play', 'at': 0, 'target': 'hero', 'name': 'walk'}";

inline std::string sceneText(const std::string& assets, const std::string& entities = hero,
                             const std::string& timeline = "") {
    return json("{'format': 'playset.scene', 'version': 1, 'assets': {" + assets + "}, 'definition': {'entities': [" +
                entities + "], 'timeline': [" + timeline + "]}}");
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

inline bool mentions(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

/// Each as "code pointer", in one line that a failed comparison shows whole.
inline std::string summary(const Diagnostics& diagnostics) {
    std::string line;
    for (const Diagnostic& diagnostic : diagnostics)
        line += (line.empty() ? "" : "; ") + std::string(spelling(diagnostic.code)) +
                (diagnostic.pointer.empty() ? "" : " " + diagnostic.pointer);
    return line;
}

/// A temporary folder that starts with walker.gltf, moves.animset on it, and main.scene, whose hero walks.
class Disk {
public:
    Disk() {
        write("walker.gltf", Walker().gltf());
        write("moves.animset", setText());
        write("main.scene", sceneText(fileAsset("moves", "animset", "moves.animset"), hero, heroWalks));
    }

    [[nodiscard]] Path folder() const { return canonicalPath(pathFromUtf8(folder_.path().toStdString())); }
    Path operator/(std::string_view name) const { return folder() / pathFromUtf8(name); }

    /// In place. The file is dated later than any before it, however coarse the file system's clock.
    Path write(std::string_view name, const std::string& bytes) {
        Path path = *this / name;
        std::filesystem::create_directories(path.parent_path());
        std::ofstream(path, std::ios::binary) << bytes;
        std::filesystem::last_write_time(path, date_ += std::chrono::seconds(2));
        return path;
    }

    /// As exporters and text editors save: a new file takes the old one's name.
    void replace(std::string_view name, const std::string& bytes) {
        std::filesystem::rename(write("incoming.tmp", bytes), *this / name);
    }

    [[nodiscard]] std::string read(std::string_view name) const {
        return readFile(*this / name, 1U << 30U).value_or("unreadable");
    }

    /// Every file with its bytes, and every folder.
    [[nodiscard]] std::map<Path, std::string> contents(std::string_view within = ".") const {
        std::map<Path, std::string> found;
        const Path top = (*this / within).lexically_normal();
        for (const auto& entry : std::filesystem::recursive_directory_iterator(top))
            found[entry.path().lexically_relative(top)] = readFile(entry.path(), 1U << 30U).value_or("folder");
        return found;
    }

private:
    QTemporaryDir folder_;
    std::filesystem::file_time_type date_ = std::filesystem::file_time_type::clock::now() - std::chrono::hours(1);
};

} // namespace playset::fixtures
