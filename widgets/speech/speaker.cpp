#include "widgets/speech/speaker.h"

#include <QtMultimedia/QAudioSink>
#include <QtMultimedia/QMediaDevices>

#include <cstring>

namespace playset {
namespace {

constexpr int outputRate = 48'000;
constexpr qint64 frameBytes = 2 * sizeof(std::int16_t);
/// The interface thread fills the buffer, so it has to outlast a slow repaint.
constexpr qint64 bufferBytes = outputRate * frameBytes / 4;

/// The mix, without end.
class MixStream : public QIODevice {
public:
    MixStream(std::vector<PlacedSound> sounds, double seconds, double rate)
        : sounds_(std::move(sounds)), seconds_(seconds), secondsPerFrame_(rate / outputRate) {}

    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 bytesAvailable() const override { return bufferBytes; }

protected:
    qint64 readData(char* data, qint64 size) override {
        const qint64 frames = size / frameBytes;
        if (frames == 0)
            return 0;
        std::vector<std::int16_t> stereo(static_cast<std::size_t>(2 * frames));
        mixSounds(sounds_, seconds_, secondsPerFrame_, stereo);
        seconds_ += static_cast<double>(frames) * secondsPerFrame_;
        std::memcpy(data, stereo.data(), static_cast<std::size_t>(frames * frameBytes));
        return frames * frameBytes;
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    std::vector<PlacedSound> sounds_;
    double seconds_;
    double secondsPerFrame_;
};

QAudioFormat outputFormat() {
    QAudioFormat format;
    format.setSampleRate(outputRate);
    format.setChannelCount(2);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

class DevicePlayback : public Playback {
public:
    DevicePlayback(const QAudioDevice& device, const std::vector<PlacedSound>& sounds, double seconds, double rate)
        : stream_(sounds, seconds, rate), sink_(device, outputFormat()) {
        stream_.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
        sink_.setBufferSize(bufferBytes);
        sink_.start(&stream_);
    }
    /// Stopping alone would let the buffer play out.
    ~DevicePlayback() override { sink_.reset(); }

private:
    MixStream stream_;
    QAudioSink sink_;
};

std::unique_ptr<Playback> playOnDefaultDevice(const std::vector<PlacedSound>& sounds, double seconds, double rate) {
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    return device.isNull() ? nullptr : std::make_unique<DevicePlayback>(device, sounds, seconds, rate);
}

} // namespace

Speaker& speaker() {
    static Speaker current = playOnDefaultDevice;
    return current;
}

} // namespace playset
