#include "render/svg_layers.h"

#include "core/cutout/body_parts.h"
#include "render/drawing.h"
#include "render/svg_links.h"

#include <QRegularExpression>
#include <QSet>

#include <span>

namespace playset {
namespace {

/// Of the raster in which a layer's extent is measured.
constexpr int measuringPixels = 1024;

/// From a child of the root down to a layer.
using Lineage = std::vector<const SvgNode*>;

bool paints(const SvgNode& node) {
    static const QStringList kinds{"a",       "circle",   "ellipse", "g",   "image",  "line", "path",
                                   "polygon", "polyline", "rect",    "svg", "switch", "text", "use"};
    return kinds.contains(node.localName());
}

QString layerName(const SvgNode& node) {
    for (const char* label : {"inkscape:label", "data-name"})
        if (const QString name = node.attributes.value(label).trimmed(); !name.isEmpty())
            return name;
    // Editors give every shape an id such as "path12", which nobody chose.
    static const QRegularExpression serial(R"(^[-_\d]+$)");
    const QString id = node.attributes.value("id");
    const QString kind = node.localName();
    return kind != "g" && id.startsWith(kind) && id.mid(kind.size()).contains(serial) ? QString() : id;
}

std::vector<Lineage> layersIn(const SvgNode& parent) {
    std::vector<Lineage> layers;
    for (const SvgNode& child : parent.children)
        if (paints(child) && !layerName(child).isEmpty())
            layers.push_back({&child});
    if (std::ranges::count_if(parent.children, paints) != 1)
        return layers;

    const SvgNode& wrapper = *std::ranges::find_if(parent.children, paints);
    std::vector<Lineage> inner = layersIn(wrapper);
    const bool namesAll = std::ssize(inner) >= std::ranges::count_if(wrapper.children, paints);
    if (inner.empty() || (inner.size() == 1 && !namesAll && !layers.empty()))
        return layers;
    for (Lineage& lineage : inner)
        lineage.insert(lineage.begin(), &wrapper);
    return inner;
}

struct Piece {
    QString name;
    Lineage lineage;
    /// Its children that are pieces of their own.
    std::vector<const SvgNode*> without;
};

bool isHidden(const SvgNode& node) {
    static const QRegularExpression none(R"((?<![\w-])display\s*:\s*none)");
    return node.attributes.value("display") == "none" || node.attributes.value("style").contains(none);
}

/// Such as a mouth that holds nothing but groups, of which one shows at a time.
bool holdsAlternatives(const SvgNode& node) {
    const auto isGroup = [](const SvgNode& child) { return child.localName() == "g" && !layerName(child).isEmpty(); };
    const auto isLetter = [&](const SvgNode& child) { return isGroup(child) && layerName(child).size() == 1; };
    const auto count = std::ranges::count_if(node.children, paints);
    return count > 1 && std::ranges::count_if(node.children, isGroup) == count &&
           (std::ranges::any_of(node.children, isHidden) || std::ranges::count_if(node.children, isLetter) == count);
}

void addPieces(const QString& name, const Lineage& lineage, std::vector<Piece>& pieces) {
    const std::size_t own = pieces.size();
    pieces.push_back({name, lineage, {}});
    const PartName whole = parsePartName(name.toStdString());
    const bool isSwapped = whole.part != nullptr && (whole.part->isFace || whole.slot.starts_with("hand")) &&
                           holdsAlternatives(*lineage.back());
    for (const SvgNode& child : lineage.back()->children) {
        const QString inner = child.localName() == "g" ? layerName(child) : QString();
        const BodyPart* part = parsePartName(inner.toStdString()).part;
        const bool comesApart = isSwapped || (part != nullptr && part != whole.part);
        if (inner.isEmpty() || !comesApart)
            continue;
        pieces[own].without.push_back(&child);
        Lineage longer = lineage;
        longer.push_back(&child);
        addPieces(part != nullptr ? inner : name + ' ' + inner, longer, pieces);
    }
}

void reveal(SvgNode& node) {
    static const QRegularExpression hiding(R"((?<![\w-])(display|visibility)\s*:[^;]*;?)");
    node.attributes.remove("display");
    node.attributes.remove("visibility");
    // Said outright, since a style sheet may hide it too.
    node.attributes["style"] = "display:inline;visibility:visible;" + node.attributes.value("style").remove(hiding);
}

/// A copy in which only the lineage paints. What else did is added to `others`.
SvgNode isolate(const SvgNode& node, std::span<const SvgNode* const> lineage, const Piece& piece,
                std::vector<const SvgNode*>& others) {
    SvgNode copy{node.name, node.attributes};
    reveal(copy);
    for (const SvgNode& child : node.children) {
        if (!lineage.empty() && &child == lineage.front())
            copy.children.push_back(isolate(child, lineage.subspan(1), piece, others));
        else if (lineage.empty() ? std::ranges::count(piece.without, &child) > 0 : paints(child))
            others.push_back(&child);
        else if (lineage.empty() || !child.name.isEmpty())
            copy.children.push_back(child);
    }
    return copy;
}

void collectReferences(const SvgNode& node, QSet<QString>& ids) {
    static const QRegularExpression reference(R"(#([^\s"');]+))");
    const QStringList texts = node.attributes.values() << node.text;
    for (const QString& text : texts)
        for (const QRegularExpressionMatch& match : reference.globalMatch(text))
            ids.insert(match.captured(1));
    for (const SvgNode& child : node.children)
        collectReferences(child, ids);
}

/// Those outermost elements that have one of the ids.
void findById(const SvgNode& node, const QSet<QString>& ids, std::vector<const SvgNode*>& found) {
    if (ids.contains(node.attributes.value("id")))
        found.push_back(&node);
    else
        for (const SvgNode& child : node.children)
            findById(child, ids, found);
}

/// A layer may clone a shape, or use a gradient, that lies in another.
void addBorrowed(SvgNode& root, const std::vector<const SvgNode*>& others) {
    QSet<QString> ids;
    collectReferences(root, ids);
    std::vector<const SvgNode*> borrowed;
    for (qsizetype known = 0; known != ids.size();) {
        known = ids.size();
        borrowed.clear();
        for (const SvgNode* other : others)
            findById(*other, ids, borrowed);
        for (const SvgNode* node : borrowed)
            collectReferences(*node, ids);
    }
    SvgNode definitions{"defs"};
    for (const SvgNode* node : borrowed)
        definitions.children.push_back(*node);
    if (!borrowed.empty())
        root.children.push_back(std::move(definitions));
}

} // namespace

tl::expected<std::vector<SvgLayer>, Problem> splitSvgLayers(const Art& art) {
    std::vector<SvgLayer> layers;
    if (!art.isSvg)
        return layers;
    const auto svg = sealSvg(art);
    if (!svg)
        return tl::make_unexpected(svg.error());
    // A power of two keeps the boxes in round numbers.
    const double density = std::exp2(std::ceil(std::log2(measuringPixels / std::max(art.size.x, art.size.y))));
    const glm::ivec2 size(glm::ceil(art.size * density));
    const glm::dvec2 step = art.size / glm::dvec2(size);

    std::vector<Piece> pieces;
    for (const Lineage& lineage : layersIn(svg->root))
        addPieces(layerName(*lineage.back()), lineage, pieces);
    for (const Piece& piece : pieces) {
        std::vector<const SvgNode*> others;
        SealedSvg alone{isolate(svg->root, piece.lineage, piece, others)};
        addBorrowed(alone.root, others);
        // Measured as painted, since librsvg's own boxes know nothing of clips and filters.
        const auto image = Drawing(art, alone).rasterise(size, {0, 0, size.x, size.y});
        if (!image)
            return tl::make_unexpected(image.error());
        const QRect part = paintedBox(*image);
        if (part.isEmpty())
            continue;
        const glm::dvec2 corner = glm::dvec2(part.x(), part.y()) * step;
        const glm::dvec2 extent = glm::dvec2(part.width(), part.height()) * step;
        layers.push_back({piece.name.toStdString(),
                          svgWindow(alone.root.markup(), {corner.x, corner.y, extent.x, extent.y}), corner, extent});
    }
    return layers;
}

} // namespace playset
