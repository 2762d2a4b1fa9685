#include "render/sound.h"

#include <bit>
#include <cmath>

namespace playset {
namespace {

constexpr std::uintmax_t largestFileBytes = std::uintmax_t{256} << 20;
constexpr std::uint64_t pcmTag = 1;
constexpr std::uint64_t floatTag = 3;
constexpr std::uint64_t extensibleTag = 0xFFFE;
/// What a program that writes to a pipe gives as the length of its data.
constexpr std::uint64_t unknownLength = 0xFFFF'FFFF;

struct WavFormat {
    bool isFloat = false;
    std::size_t channels = 1;
    int framesPerSecond = 1;
    std::size_t sampleBytes = 2;
};

std::uint64_t littleEndian(std::string_view bytes) {
    std::uint64_t value = 0;
    for (std::size_t i = bytes.size(); i-- > 0;)
        value = (value << 8) | static_cast<unsigned char>(bytes[i]);
    return value;
}

tl::expected<WavFormat, Text> readFormat(std::string_view chunk) {
    const auto number = [chunk](std::size_t at, std::size_t size) { return littleEndian(chunk.substr(at, size)); };
    if (chunk.size() < 16 || (number(0, 2) == extensibleTag && chunk.size() < 40))
        return tl::make_unexpected<Text>(Core::tr("Its format chunk is too short."));
    const std::uint64_t tag = number(0, 2) == extensibleTag ? number(24, 2) : number(0, 2);
    const std::uint64_t channels = number(2, 2);
    const std::uint64_t rate = number(4, 4);
    const std::uint64_t bits = number(14, 2);
    if (tag != pcmTag && tag != floatTag)
        return tl::make_unexpected(Core::tr("It is compressed, with the format tag %1. Save it as PCM.").arg(tag));
    if (tag == floatTag ? bits != 32 && bits != 64 : bits < 8 || bits > 32)
        return tl::make_unexpected(
            Core::tr("Its samples have %1 bits. PCM can have 8 to 32, and floats 32 or 64.").arg(bits));
    if (channels == 0)
        return tl::make_unexpected<Text>(Core::tr("It has no channels."));
    if (rate == 0 || rate > 768'000)
        return tl::make_unexpected(Core::tr("Its sample rate is %1 Hz, which must be from 1 to 768000.").arg(rate));
    return WavFormat{tag == floatTag, channels, static_cast<int>(rate), (bits + 7) / 8};
}

/// From -1 to 1.
double levelOf(std::string_view bytes, bool isFloat) {
    const std::uint64_t bits = littleEndian(bytes);
    if (isFloat) {
        const double level =
            bytes.size() == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits)) : std::bit_cast<double>(bits);
        return std::isnan(level) ? 0 : std::clamp(level, -1.0, 1.0);
    }
    if (bytes.size() == 1)
        return (static_cast<double>(bits) - 128) / 128;
    return static_cast<std::int32_t>(bits << (32 - (8 * bytes.size()))) / 2147483648.0;
}

std::int16_t clipped(double sample) {
    return static_cast<std::int16_t>(std::clamp(std::round(sample), -32768.0, 32767.0));
}

std::shared_ptr<const Sound> decodeSamples(const WavFormat& format, std::string_view data) {
    Sound sound{format.framesPerSecond, format.channels == 2 ? 2U : 1U};
    const std::size_t frames = data.size() / (format.sampleBytes * format.channels);
    const std::size_t merged = format.channels / sound.channels;
    sound.samples.resize(frames * sound.channels);
    sound.peaks.resize((frames + Sound::framesPerPeak - 1) / Sound::framesPerPeak);
    for (std::size_t i = 0; i < sound.samples.size(); ++i) {
        double level = 0;
        for (std::size_t source = i * merged; source < (i + 1) * merged; ++source)
            level += levelOf(data.substr(source * format.sampleBytes, format.sampleBytes), format.isFloat) /
                     static_cast<double>(merged);
        sound.samples[i] = clipped(level * 32768);
        float& peak = sound.peaks[i / sound.channels / Sound::framesPerPeak];
        peak = std::max(peak, static_cast<float>(std::abs(level)));
    }
    return std::make_shared<const Sound>(std::move(sound));
}

double sampleAt(const Sound& sound, double frame, std::size_t side) {
    if (frame < 0 || frame >= static_cast<double>(sound.frames()))
        return 0;
    const auto before = static_cast<std::size_t>(frame);
    const auto at = [&](std::size_t index) -> double {
        return sound.samples[(std::min(index, sound.frames() - 1) * sound.channels) + (side % sound.channels)];
    };
    return std::lerp(at(before), at(before + 1), frame - static_cast<double>(before));
}

} // namespace

float Sound::peakBetween(double fromSeconds, double toSeconds) const {
    const double peaksPerSecond = static_cast<double>(framesPerSecond) / framesPerPeak;
    const auto count = static_cast<double>(peaks.size());
    const auto first = static_cast<std::ptrdiff_t>(std::clamp(std::floor(fromSeconds * peaksPerSecond), 0.0, count));
    const auto end = static_cast<std::ptrdiff_t>(std::clamp(std::ceil(toSeconds * peaksPerSecond), 0.0, count));
    return first < end ? *std::max_element(peaks.begin() + first, peaks.begin() + end) : 0;
}

SoundOrProblem decodeWav(std::string_view bytes) {
    if (bytes.empty())
        return tl::make_unexpected<Text>(Core::tr("The file is empty."));
    if (bytes.size() < 12 || !bytes.starts_with("RIFF") || bytes.substr(8, 4) != "WAVE")
        return tl::make_unexpected<Text>(Core::tr("It is not a WAV file."));
    std::optional<std::string_view> format;
    std::optional<std::string_view> data;
    for (std::uint64_t at = 12; at + 8 <= bytes.size() && !(format && data);) {
        const std::string_view name = bytes.substr(at, 4);
        const std::uint64_t length = littleEndian(bytes.substr(at + 4, 4));
        const std::string_view chunk = bytes.substr(at + 8, length);
        if (name == "data" && chunk.size() < length && length != unknownLength)
            return tl::make_unexpected(
                Core::tr("It is cut short: %1 of its %2 bytes of sound are there.").arg(chunk.size(), length));
        if (name == "data")
            data = chunk;
        else if (name == "fmt ")
            format = chunk;
        at += 8 + length + (length % 2);
    }
    if (!format || !data)
        return tl::make_unexpected(Core::tr("It has no “%1” chunk.").arg(format ? "data" : "fmt"));
    return readFormat(*format).map([samples = *data](const WavFormat& read) { return decodeSamples(read, samples); });
}

SoundOrProblem readWav(const Path& file) {
    const auto bytes = readFile(file, largestFileBytes);
    return (bytes ? decodeWav(*bytes) : tl::make_unexpected(bytes.error().message)).map_error([&](const Text& cause) {
        return Core::tr("The sound “%1” cannot be used. %2").arg(utf8(file.filename()), cause);
    });
}

void mixSounds(const std::vector<PlacedSound>& sounds, double fromSeconds, double secondsPerFrame,
               std::span<std::int16_t> stereo) {
    std::ranges::fill(stereo, 0);
    const std::size_t frames = stereo.size() / 2;
    for (const auto& [sound, start, end] : sounds) {
        if (start > fromSeconds + (static_cast<double>(frames) * secondsPerFrame) ||
            start + sound->seconds() < fromSeconds)
            continue;
        for (std::size_t frame = 0; frame < frames; ++frame) {
            const double seconds = fromSeconds + (static_cast<double>(frame) * secondsPerFrame);
            for (std::size_t side = 0; side < 2 && seconds < end; ++side) {
                std::int16_t& sample = stereo[(2 * frame) + side];
                sample = clipped(sample + sampleAt(*sound, (seconds - start) * sound->framesPerSecond, side));
            }
        }
    }
}

} // namespace playset
