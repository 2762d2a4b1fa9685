#pragma once

#include "widgets/speech/speaker.h"

#include <QMimeData>
#include <QScopedValueRollback>

namespace playset::test {

struct WavShape {
    int tag = 1;
    int bits = 16;
    int channels = 1;
    int rate = 8000;
    bool isExtensible = false;
};

/// With a chunk of odd length before the samples, as real files have.
std::string wavBytes(const WavShape& shape, const std::string& samples);
/// At half the full level.
std::string toneWav(double seconds);

std::unique_ptr<QMimeData> dragOf(const Path& file);

/// Takes the place of the sound device while it lasts.
class Listener {
public:
    Listener();

    /// Of the last start.
    std::vector<PlacedSound> sounds;
    double fromSeconds = 0;
    double rate = 0;
    bool isSounding = false;

private:
    QScopedValueRollback<Speaker> original_;
};

} // namespace playset::test
