#include "widgets/cutout_tab/art_import.h"

#include "core/assets/media.h"
#include "core/base/limits.h"
#include "core/cutout/body_parts.h"
#include "core/workspace/qt_text.h"
#include "render/drawing.h"
#include "render/svg_layers.h"
#include "render/svg_links.h"
#include "widgets/cutout_tab/art_dialog.h"
#include "widgets/cutout_tab/thumbnails.h"

#include <QDirIterator>
#include <QProgressDialog>
#include <QRegularExpression>
#include <QTimer>

#include <future>

namespace playset {

namespace {

/// More than this is no character, but a whole disk that was dropped by mistake.
constexpr int mostDrawings = 300;
constexpr int mostEntries = 20'000;
constexpr const char* partsFolder = "parts";

bool isFolder(const Path& path) {
    return QFileInfo(qt(path)).isDir();
}

bool isTaken(const Path& path) {
    std::error_code error;
    return std::filesystem::exists(std::filesystem::symlink_status(path, error));
}

bool liesIn(const Path& file, const Path& folder) {
    const Path relative = canonicalPath(file).lexically_relative(canonicalPath(folder));
    return !relative.empty() && *relative.begin() != "..";
}

/// Stops one past the limit.
QStringList drawingsIn(const Path& folder) {
    QStringList files;
    QDirIterator entries(qt(folder), QDir::Files, QDirIterator::Subdirectories);
    for (int seen = 0; entries.hasNext() && files.size() <= mostDrawings && seen < mostEntries; ++seen)
        if (const QString file = entries.next(); isArtPath(toPath(file)))
            files.append(file);
    files.sort();
    return files;
}

glm::dvec4 paintedPart(const QImage& picture) {
    const QRect box = paintedBox(picture, 24);
    if (box.isEmpty())
        return {0, 0, 1, 1};
    return glm::dvec4(box.left(), box.top(), box.right() + 1, box.bottom() + 1) /
           glm::dvec4(picture.width(), picture.height(), picture.width(), picture.height());
}

/// The layers of one part, such as a head's "lines" and "fill", stay together. So do shapes that a program has
/// numbered.
bool areParts(const std::vector<SvgLayer>& layers, const Path& file) {
    static const QRegularExpression numbered(
        R"(^(g|path|rect|circle|ellipse|polygon|line|use|image|text|layer)[ _-]?[\d-]+$)",
        QRegularExpression::CaseInsensitiveOption);
    const bool isOnePart = parsePartName(utf8(file.stem())).part != nullptr;
    return std::ranges::count_if(layers, [&](const SvgLayer& layer) {
               return isOnePart ? parsePartName(layer.name).part != nullptr : !qt(layer.name).contains(numbered);
           }) > 1;
}

tl::expected<Path, Text> writeNew(const Path& path, const std::string& bytes) {
    QFile file(qt(path));
    const auto size = static_cast<qint64>(bytes.size());
    const bool isOpen = QDir().mkpath(qt(path.parent_path())) && file.open(QIODevice::WriteOnly | QIODevice::NewOnly);
    if (isOpen && file.write(bytes.data(), size) == size && file.flush())
        return path;
    const Text reason = Core::tr("“%1” could not be written: %2").arg(utf8(path), file.errorString().toStdString());
    if (isOpen)
        file.remove();
    return tl::unexpected(reason);
}

/// Under a name that is free, unless the same drawing is there already.
tl::expected<Path, Text> store(const Art& art, const Path& folder) {
    std::string bytes = art.bytes;
    // What an SVG links to would stay behind, so it goes into the copy.
    if (art.isSvg && QString::fromStdString(bytes).contains(QRegularExpression(R"(href\s*=\s*["'](?!#|data:))")))
        if (const auto sealed = sealSvg(art))
            bytes = sealed->root.markup();
    for (int number = 1;; ++number) {
        const std::string suffix = number > 1 ? "_" + std::to_string(number) : "";
        Path path = folder / partsFolder / pathFromUtf8(utf8(art.file.stem()) + suffix + utf8(art.file.extension()));
        if (!isTaken(path))
            return writeNew(path, bytes);
        if (readFile(path, bytes.size()) == bytes)
            return path;
    }
}

} // namespace

QString ArtImport::filter() {
    return tr("Drawings") + " (*.svg *.png *.jpg *.jpeg *.webp)";
}

bool ArtImport::isArt(const Path& path) {
    return isFolder(path) ? !findFile(path / cutoutFileName) : isArtPath(path);
}

ArtImport::ArtImport(QWidget* parent, const std::vector<Path>& paths) {
    using namespace std::chrono_literals;
    std::future<void> reading = std::async(std::launch::async, [&] { readAll(paths); });
    if (reading.wait_for(150ms) != std::future_status::ready) {
        QProgressDialog progress(tr("Reading the drawings…"), tr("Cancel"), 0, 0, parent);
        progress.setAutoReset(false);
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &progress, [&] {
            progress.setMaximum(fileCount_ > 1 ? fileCount_.load() : 0);
            progress.setValue(filesRead_);
            if (reading.wait_for(0ms) == std::future_status::ready)
                progress.accept();
        });
        poll.start(40ms);
        isCancelled_ = progress.exec() != QDialog::Accepted;
    }
    reading.get();
}

void ArtImport::readAll(const std::vector<Path>& paths) {
    std::vector<std::pair<Path, Path>> filesInFolders;
    for (const Path& given : paths) {
        const Path path = paths_.emplace_back(canonicalPath(toPath(QDir::cleanPath(qt(given)))));
        if (!isFolder(path)) {
            filesInFolders.emplace_back(path, path.parent_path());
        } else if (const QStringList files = drawingsIn(path); files.size() > mostDrawings) {
            refusals_.append(tr("“%1” holds more than %2 drawings.").arg(qt(path.filename())).arg(mostDrawings));
        } else if (files.empty()) {
            refusals_.append(tr("“%1” holds no SVG, PNG, JPEG or WebP file.").arg(qt(path.filename())));
        } else {
            for (const QString& file : files)
                filesInFolders.emplace_back(toPath(file), path);
        }
    }
    fileCount_ = static_cast<int>(filesInFolders.size());
    for (const auto& [file, folder] : filesInFolders) {
        if (isCancelled_)
            return;
        read(file, folder, paths_.size() == 1 && file == paths_.front());
        ++filesRead_;
    }
}

void ArtImport::read(const Path& file, const Path& folder, bool splits) {
    const auto whole = readArt(file, folder);
    if (!whole) {
        refusals_.append(qt(whole.error().message));
        return;
    }
    const auto add = [this](PlannedArt drawing, Art art) {
        const QImage picture = artThumbnail(art, 160);
        if (picture.isNull()) {
            for (const Problem& problem : checkArt(art))
                refusals_.append(qt(problem.message));
            return;
        }
        drawing.size = art.size;
        drawing.painted = paintedPart(picture);
        found_.push_back(std::move(drawing));
        art_.push_back(std::move(art));
        pictures_.push_back(picture);
    };
    const auto layers = splits ? splitSvgLayers(**whole).value_or(std::vector<SvgLayer>()) : std::vector<SvgLayer>();
    if (!areParts(layers, file)) {
        add({utf8(file.stem()), utf8(file.parent_path().filename()), file}, **whole);
        return;
    }
    for (const SvgLayer& layer : layers) {
        // A layer's name is the user's text, and must not lead into another folder.
        const QString name = qt(layer.name).replace(QRegularExpression(R"([^\p{L}\p{N}-]+)"), "_").left(80);
        add({.name = layer.name, .corner = layer.corner, .isLayer = true},
            {folder / toPath(name + ".svg"), folder, true, layer.svg, layer.size});
    }
}

tl::expected<Path, Text> ArtImport::bringIn(const Path& file, const Path& folder) {
    const auto art = readArt(file, file.parent_path());
    if (!art)
        return tl::unexpected(art.error().message);
    return liesIn(file, folder) ? canonicalPath(file) : store(**art, folder);
}

tl::expected<std::vector<PlannedArt>, Text> ArtImport::confirm(QWidget* parent, const Cutout& into, const Path& folder,
                                                               const std::optional<std::string>& slot) {
    if (isCancelled_)
        return std::vector<PlannedArt>();
    if (found_.empty())
        return tl::unexpected(Text(refusals_.join(' ').toStdString()));
    const auto isOutside = [&](const PlannedArt& drawing) { return drawing.isLayer || !liesIn(drawing.file, folder); };
    const bool isNew = into.slotList.empty();
    QStringList notes;
    if (isNew)
        notes.append(tr("The character is saved as %1.").arg(qt(folder / cutoutFileName)));
    if (std::ranges::any_of(found_, isOutside))
        notes.append(tr("The drawings are copied to %1.").arg(qt(folder / partsFolder)));
    for (const QString& refusal : refusals_.mid(0, 4))
        notes.append(tr("Left out: %1").arg(refusal));
    std::vector<QIcon> pictures;
    std::ranges::transform(pictures_, std::back_inserter(pictures), thumbnailTile);
    ArtDialog dialog(parent, isNew ? tr("New Cutout from Art") : tr("Add Art"), notes.join('\n'),
                     proposeParts(found_, into, found_.front().isLayer ? std::nullopt : slot), pictures);
    std::vector<PlannedArt> plan;
    if (dialog.exec() != QDialog::Accepted)
        return plan;
    for (auto [place, drawing] : dialog.ticked()) {
        const auto file = isOutside(drawing) ? store(art_[place], folder) : drawing.file;
        if (!file)
            return tl::unexpected(file.error());
        drawing.file = *file;
        plan.push_back(std::move(drawing));
    }
    return plan;
}

tl::expected<std::optional<Path>, Text> ArtImport::createCharacter(QWidget* parent) {
    Path folder = paths_.front();
    if (paths_.size() > 1 || !isFolder(folder)) {
        const std::string name = paths_.size() > 1 ? "character" : utf8(folder.stem());
        const auto isUsed = [&](const std::string& each) { return isTaken(folder.parent_path() / pathFromUtf8(each)); };
        folder = folder.parent_path() / pathFromUtf8(freeName(name, isUsed));
    }
    const std::string name = utf8(folder.filename());
    const auto plan = confirm(parent, bareCutout(name), folder, std::nullopt);
    if (!plan)
        return tl::unexpected(plan.error());
    if (plan->empty())
        return std::nullopt;
    return writeNew(folder / cutoutFileName, writeDefinition(cutoutOfPlan(name, *plan), folder).pretty());
}

} // namespace playset
