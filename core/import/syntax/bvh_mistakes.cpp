#include "core/base/encoding.h"
#include "core/import/plain_text.h"
#include "core/import/syntax/mistakes.h"
#include "core/import/syntax/token_reader.h"

#include <algorithm>
#include <array>

namespace playset {
namespace {

/// A name may hold spaces, and runs to the end of its line.
void openJoint(TokenReader& reader) {
    if (reader.peek() == "{")
        reader.refuse(Core::tr("a name"));
    for (reader.take(); !reader.atEnd() && !reader.startsLine() && reader.peek() != "{";)
        reader.take();
    reader.openBrace();
}

void readOffset(TokenReader& reader) {
    for (int axis = 0; axis < 3; ++axis) {
        if (!numberIn(reader.peek()))
            reader.refuse(Core::tr("a number"));
        reader.take();
    }
}

std::size_t readChannels(TokenReader& reader) {
    constexpr std::array names{"Xposition", "Yposition", "Zposition", "Xrotation", "Yrotation", "Zrotation"};
    const std::size_t count = reader.takeCount();
    for (std::size_t i = 0; i < count && !reader.atEnd(); ++i)
        if (std::ranges::none_of(names, [&](const char* name) { return reader.skip(name); }))
            reader.refuse(playset::Core::tr("a channel such as “Xposition” or “Zrotation”"));
    return count;
}

/// Gives the number of channels.
std::size_t readHierarchy(TokenReader& reader) {
    reader.expect("HIERARCHY");
    reader.expect("ROOT");
    openJoint(reader);
    std::size_t channels = 0;
    while (reader.depth() > 0 && !reader.atEnd()) {
        if (reader.skip("OFFSET")) {
            readOffset(reader);
        } else if (reader.skip("CHANNELS")) {
            channels += readChannels(reader);
        } else if (reader.skip("JOINT")) {
            openJoint(reader);
        } else if (reader.skip("End")) {
            reader.expect("Site");
            reader.openBrace();
        } else if (!reader.closeBrace()) {
            reader.refuse(playset::Core::tr("“OFFSET”, “CHANNELS”, “JOINT”, “End Site” or “}”"));
        }
    }
    return channels;
}

/// Gives the number of its words.
std::size_t skipLine(TokenReader& reader) {
    std::size_t words = 1;
    for (reader.take(); !reader.atEnd() && !reader.startsLine(); reader.take())
        ++words;
    return words;
}

void skipHeading(TokenReader& reader, std::string_view start, std::string_view heading) {
    if (!foldCase(reader.peek()).starts_with(start))
        reader.refuse(Core::tr("“%1”").arg(heading));
    skipLine(reader);
}

/// Frames may be wrapped over lines, so an odd line is a mistake only where another is a whole frame.
void readFrames(TokenReader& reader, std::size_t channels) {
    std::optional<std::pair<std::string_view, std::size_t>> odd;
    bool hasWholeFrame = false;
    while (!reader.atEnd()) {
        const std::string_view first = reader.peek();
        const std::size_t numbers = skipLine(reader);
        const bool isCutShort = numbers < channels && reader.atEnd();
        if (numbers == channels)
            hasWholeFrame = true;
        else if (!odd && !isCutShort)
            odd = {first, numbers};
    }
    if (odd && hasWholeFrame)
        reader.fail(odd->first, Core::tr("a frame needs a number for each of the %1 channels, but this one has %2")
                                    .arg(channels, odd->second));
}

} // namespace

std::optional<Problem> findBvhMistake(std::string_view text) {
    TokenReader reader(text, {.format = "BVH", .comment = "//", .hasHashComments = true});
    const std::size_t channels = readHierarchy(reader);
    if (reader.depth() == 0) {
        reader.expect("MOTION");
        skipHeading(reader, "frames", "Frames:");
        skipHeading(reader, "frame", "Frame Time:");
        readFrames(reader, channels);
    }
    return reader.finish();
}

} // namespace playset
