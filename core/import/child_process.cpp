#include "core/import/child_process.h"

#include "core/base/encoding.h"
#include "core/base/limits.h"
#include "core/import/child_status.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>

namespace playset {

namespace {

constexpr int pollMilliseconds = 20;
constexpr std::uintmax_t clockFactor = 10;

/// Beside the running program, or else where it was built, which is where tests find it.
QString childProgram() {
    QString built = QString::fromUtf8(PLAYSET_IMPORTER);
    if (QCoreApplication::instance() == nullptr)
        return built;
    const QString beside = QCoreApplication::applicationDirPath() + u'/' + QFileInfo(built).fileName();
    return QFileInfo::exists(beside) ? beside : built;
}

/// assimp may quote kilobytes of the file.
std::string firstLineOf(const QByteArray& complaint) {
    constexpr std::size_t longest = 200;
    std::string line = complaint.trimmed().toStdString();
    line.resize(std::min(line.size(), line.find_first_of("\r\n")));
    std::ranges::replace_if(
        line, [](unsigned char letter) { return letter < ' '; }, ' ');
    return line.size() > longest ? validUtf8(line.substr(0, longest)) + "…" : validUtf8(line);
}

Problem problemOf(ChildStatus status, const ChildLimits& limits, const QByteArray& complaint) {
    switch (status) {
    case ChildStatus::Refused:
        return {Code::DamagedModel,
                Core::tr("The file is damaged, or in a form that is not read: %1").arg(firstLineOf(complaint))};
    case ChildStatus::OutOfMemory:
        return {Code::Limit, Core::tr("Reading the file takes more memory than there is, or than the limit of %1 MiB "
                                      "for its size. It is probably damaged.")
                                 .arg(limits.memoryBytes >> 20)};
    case ChildStatus::OutOfTime:
        return {Code::Limit,
                Core::tr("Reading the file takes longer than the limit of %1 s for its size. It is probably damaged.")
                    .arg(limits.seconds)};
    case ChildStatus::TooManyNodes:
        return {Code::Limit, Core::tr("The model has more nodes than the limit of %1.").arg(limits::modelNodes)};
    case ChildStatus::TooManyKeys:
        return {Code::Limit, Core::tr("A clip has more keys than the limit of %1.").arg(limits::clipKeys)};
    case ChildStatus::PictureTooLarge:
        return {Code::Limit,
                Core::tr("A side of the picture has more pixels than the limit of %1.").arg(limits::imageSide)};
    case ChildStatus::Done:
        break;
    }
    return {Code::DamagedModel, Core::tr("The file is damaged: reading it crashed the importer. Export it again.")};
}

} // namespace

ChildLimits childLimitsFor(std::size_t inputBytes) {
    constexpr std::uintmax_t mebibyte = 1 << 20;
    return {5 + (3 * inputBytes / mebibyte), (768 * mebibyte) + (128 * std::uintmax_t{inputBytes})};
}

tl::expected<std::string, Problem> runChild(const std::string& task, std::string_view input, const ChildLimits& limits,
                                            const Cancellation& cancellation) {
    QProcess child;
    child.start(childProgram(),
                {QString::fromStdString(task), QString::number(limits.seconds), QString::number(limits.memoryBytes)});
    if (!child.waitForStarted(-1))
        return tl::make_unexpected(Problem{
            Code::Unsupported, Core::tr("The importer “%1” could not be started: %2. It belongs beside Playset.")
                                   .arg(child.program().toStdString(), child.errorString().toStdString())});
    child.write(input.data(), static_cast<qint64>(input.size()));
    child.closeWriteChannel();
    const QDeadlineTimer deadline(std::chrono::seconds(clockFactor * limits.seconds));
    while (child.state() != QProcess::NotRunning && !cancellation.requested() && !deadline.hasExpired())
        child.waitForFinished(pollMilliseconds);
    const bool isUnfinished = child.state() != QProcess::NotRunning;
    if (isUnfinished) {
        child.kill();
        child.waitForFinished(-1);
    }
    if (cancellation.requested())
        return tl::make_unexpected(Problem{Code::Cancelled, Core::tr("Loading was cancelled.")});
    if (isUnfinished)
        return tl::make_unexpected(problemOf(ChildStatus::OutOfTime, limits, {}));
    const bool hasExited = child.exitStatus() == QProcess::NormalExit;
    if (hasExited && child.exitCode() == 0)
        return child.readAllStandardOutput().toStdString();
    return tl::make_unexpected(problemOf(hasExited ? static_cast<ChildStatus>(child.exitCode()) : ChildStatus::Done,
                                         limits, child.readAllStandardError()));
}

} // namespace playset
