#include "widgets/help/manual.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace playset {

namespace {

QString withoutMarkup(QString line) {
    static const QRegularExpression link(R"(!?\[([^\]]*)\]\([^)]*\))");
    static const QRegularExpression marks(R"(`|\*\*|^\|[-| :]+$|^\| |^- | \|$)");
    return line.replace(link, "\\1").remove(marks).replace(" | ", " · ");
}

double countIn(const QString& text, const QRegularExpression& word) {
    double count = 0;
    for (QRegularExpressionMatchIterator matches = word.globalMatch(text); matches.hasNext(); matches.next())
        ++count;
    return count;
}

/// 0 if a word is missing. A heading counts most, and the more so the less else it says.
double scoreOf(const ManualPage& page, const ManualSection& section, const std::vector<QRegularExpression>& words) {
    double score = 0;
    bool isInSection = false;
    for (const QRegularExpression& word : words) {
        const auto inHeading = static_cast<double>(word.match(section.heading).capturedLength());
        const double inText = std::min(countIn(section.text, word), 5.0);
        const double inTitle = page.title().contains(word) ? 3 : 0;
        if (inHeading + inText + inTitle == 0)
            return 0;
        isInSection = isInSection || inHeading + inText > 0;
        score += inText + inTitle;
        if (inHeading > 0)
            score += (section.level == 1 ? 16 : 10) + (20 * inHeading / static_cast<double>(section.heading.size()));
    }
    return isInSection ? score : 0;
}

QString excerptOf(const QString& text, const QRegularExpression& word) {
    const qsizetype found = text.indexOf(word);
    const qsizetype start = found > 24 ? text.indexOf(' ', found - 20) + 1 : 0;
    return (start > 0 ? "…" : "") + text.mid(start <= found ? start : std::max<qsizetype>(found, 0), 160);
}

} // namespace

QString headingAnchor(const QString& heading) {
    static const QRegularExpression dropped("[^\\w -]");
    return heading.toLower().remove(dropped).replace(' ', '-');
}

std::vector<QRegularExpression> searchPatterns(const QString& query) {
    // What other programs, and American spelling, call things.
    static const QHash<QString, QString> ownWords{
        {"armature", "skeleton"}, {"bezier", "tangent"},   {"center", "centre"},     {"color", "colour"},
        {"dopesheet", "dope"},    {"fcurve", "curve"},     {"framerate", "fps"},     {"gray", "grey"},
        {"hotkey", "shortcut"},   {"joint", "bone"},       {"keybinding", "keymap"}, {"keyframe", "key"},
        {"license", "licence"},   {"lipsync", "lip-sync"}, {"mocap", "bvh"},         {"notify", "event"},
        {"shapekey", "morph"},    {"blendshape", "morph"}, {"spritesheet", "sheet"}};
    std::vector<QRegularExpression> patterns;
    for (const QString& word : query.simplified().toLower().split(' ', Qt::SkipEmptyParts)) {
        const QString own = ownWords.value(word.endsWith('s') ? word.chopped(1) : word, word);
        patterns.emplace_back("(?<![\\p{L}\\p{N}])(?:" + QRegularExpression::escape(word) + '|' +
                                  QRegularExpression::escape(own) + ')',
                              QRegularExpression::CaseInsensitiveOption);
    }
    return patterns;
}

std::vector<ManualGroup> groupsOfIndex(const QString& markdown) {
    static const QRegularExpression link(R"(\]\(([\w-]+)\.md\))");
    std::vector<ManualGroup> groups(1);
    QStringList listed;
    for (const QString& line : markdown.split('\n')) {
        if (line.startsWith("## "))
            groups.push_back({line.mid(3).trimmed(), {}});
        if (!line.startsWith('|') && !line.startsWith("- "))
            continue;
        for (const QRegularExpressionMatch& match : link.globalMatch(line)) {
            if (!listed.contains(match.captured(1)))
                groups.back().pages.append(match.captured(1));
            listed.append(match.captured(1));
        }
    }
    std::erase_if(groups, [](const ManualGroup& group) { return group.pages.isEmpty(); });
    return groups;
}

ManualPage ManualPage::parse(const QString& name, const QString& markdown) {
    static const QRegularExpression heading("^(#+) (.+)");
    ManualPage page{name, markdown, {{name, name, 1, {}}}};
    bool isCode = false;
    for (const QString& line : markdown.split('\n')) {
        const QRegularExpressionMatch match = heading.match(line);
        const QString words = withoutMarkup(match.captured(2)).trimmed();
        const auto level = static_cast<int>(match.capturedLength(1));
        if (line.startsWith("```"))
            isCode = !isCode;
        else if (isCode || level == 0)
            page.sections.back().text += ' ' + (isCode ? line : withoutMarkup(line));
        else if (level == 1)
            page.sections.front().heading = words;
        else
            page.sections.push_back({name + '#' + headingAnchor(words), words, level, {}});
    }
    for (ManualSection& section : page.sections)
        section.text = section.text.simplified();
    return page;
}

Manual::Manual() {
    for (const QFileInfo& entry : QDir(":/docs").entryInfoList({"*.md"}))
        if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly | QIODevice::Text))
            pages_.push_back(ManualPage::parse(entry.completeBaseName(), QString::fromUtf8(file.readAll())));
}

const Manual& Manual::get() {
    static const Manual manual;
    return manual;
}

const ManualPage* Manual::pageOf(const QString& topic) const {
    const auto found = std::ranges::find(pages_, topic.section('#', 0, 0), &ManualPage::name);
    return found != pages_.end() ? &*found : nullptr;
}

bool Manual::has(const QString& topic) const {
    const ManualPage* page = pageOf(topic);
    return page != nullptr && (std::ranges::count(page->sections, topic, &ManualSection::topic) > 0 ||
                               topic == page->name + '#' + headingAnchor(page->title()));
}

std::vector<ManualGroup> Manual::groups() const {
    const ManualPage* index = pageOf("index");
    return groupsOfIndex(index != nullptr ? index->markdown : QString());
}

std::vector<ManualHit> Manual::search(const QString& query) const {
    const std::vector<QRegularExpression> words = searchPatterns(query);
    std::vector<ManualHit> hits;
    for (const ManualPage& page : pages_)
        for (const ManualSection& section : page.sections)
            if (const double score = page.name != "index" ? scoreOf(page, section, words) : 0; score > 0)
                hits.push_back({&page, &section, excerptOf(section.text, words.front()), score});
    std::ranges::stable_sort(hits, std::greater(), &ManualHit::score);
    return hits;
}

} // namespace playset
