#include "core/workspace/atomic_write.h"

#include "core/assets/file_stamp.h"
#include "core/workspace/qt_text.h"

#include <QSaveFile>

#include <deque>

namespace playset {

WriteResult writeAtomically(const std::vector<FileContent>& files) {
    WriteResult result;
    const auto fail = [&](const Path& path, const QSaveFile& file) {
        Reporter(result.diagnostics, path)
            .error(Code::UnwritableFile,
                   Core::tr("“%1” could not be written: %2.").arg(utf8(path), file.errorString().toStdString()));
        return result;
    };
    std::deque<QSaveFile> temporaries;
    for (const FileContent& content : files) {
        QSaveFile& file = temporaries.emplace_back(qt(content.path));
        const auto size = static_cast<qint64>(content.bytes.size());
        // Without the flush, a full disk would show only in commit(), which overlooks it in some Qt versions.
        if (!file.open(QIODevice::WriteOnly) || file.write(content.bytes.data(), size) != size || !file.flush())
            return fail(content.path, file);
    }
    for (; result.replaced < files.size(); ++result.replaced) {
        if (QSaveFile& file = temporaries[result.replaced]; !file.commit())
            return fail(files[result.replaced].path, file);
        result.fingerprints.push_back(fingerprintOf(files[result.replaced].bytes));
    }
    return result;
}

} // namespace playset
