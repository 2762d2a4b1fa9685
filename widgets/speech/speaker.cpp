#include "widgets/speech/speaker.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>
#include <QtMultimedia/QAudioSink>
#include <QtMultimedia/QMediaDevices>

namespace playset {
namespace {

constexpr int outputRate = 48'000;
constexpr qint64 frameBytes = 2 * sizeof(std::int16_t);
/// The interface thread fills the buffer, so it has to outlast a slow repaint.
constexpr qint64 bufferBytes = outputRate * frameBytes / 4;

QAudioFormat outputFormat() {
    QAudioFormat format;
    format.setSampleRate(outputRate);
    format.setChannelCount(2);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

class DevicePlayback : public Playback {
public:
    DevicePlayback(const QAudioDevice& device, std::vector<PlacedSound> sounds, double rate)
        : sounds_(std::move(sounds)), secondsPerFrame_(rate / outputRate), sink_(device, outputFormat()) {
        sink_.setBufferSize(bufferBytes);
        stream_ = sink_.start();
        QObject::connect(&timer_, &QTimer::timeout, &sink_, [this] { fill(); });
    }
    /// Stopping alone would let the buffer play out.
    ~DevicePlayback() override { sink_.reset(); }

    [[nodiscard]] bool isOpen() const { return stream_ && sink_.state() != QAudio::StoppedState; }

    void startAt(double seconds) {
        seconds_ = seconds;
        fill();
        timer_.start(20);
    }

private:
    void fill() {
        const qint64 frames = isOpen() ? sink_.bytesFree() / frameBytes : 0;
        if (frames <= 0)
            return;
        std::vector<std::int16_t> stereo(static_cast<std::size_t>(2 * frames));
        mixSounds(sounds_, seconds_, secondsPerFrame_, stereo);
        const qint64 written = stream_->write(reinterpret_cast<const char*>(stereo.data()), frames * frameBytes);
        seconds_ += static_cast<double>(std::max<qint64>(written, 0)) / frameBytes * secondsPerFrame_;
    }

    std::vector<PlacedSound> sounds_;
    double seconds_ = 0;
    double secondsPerFrame_;
    QAudioSink sink_;
    QPointer<QIODevice> stream_;
    QTimer timer_;
};

std::unique_ptr<Playback> playOnDefaultDevice(const std::vector<PlacedSound>& sounds, double seconds, double rate) {
    QElapsedTimer opening;
    opening.start();
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    auto playback = device.isNull() ? nullptr : std::make_unique<DevicePlayback>(device, sounds, rate);
    if (!playback || !playback->isOpen())
        return nullptr;
    // The playhead has not waited for the device.
    playback->startAt(seconds + (static_cast<double>(opening.elapsed()) / 1000 * rate));
    return playback;
}

} // namespace

Speaker& speaker() {
    static Speaker current = playOnDefaultDevice;
    return current;
}

} // namespace playset
