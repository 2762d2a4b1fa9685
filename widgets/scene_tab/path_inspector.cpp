#include "widgets/scene_tab/path_inspector.h"

#include "core/base/geometry.h"
#include "core/path/extent.h"
#include "core/path/measured_path.h"
#include "core/scene/motion_fields.h"
#include "widgets/common/controls.h"
#include "widgets/path_editor/path_text_box.h"
#include "widgets/scene_tab/scene_paths.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QPushButton>

namespace playset {

namespace {

constexpr FieldInfo pointInfo{.label = Core::tr("Point"),
                              .hint = Core::tr("The selected points, in the path's own coordinates."),
                              .helpTopic = "paths#editing-points",
                              .step = 1};
constexpr FieldInfo inInfo{.label = Core::tr("In"),
                           .hint = Core::tr("The handle of the segment that arrives."),
                           .helpTopic = "paths#editing-points",
                           .step = 1};
constexpr FieldInfo outInfo{.label = Core::tr("Out"),
                            .hint = Core::tr("The handle of the segment that leaves."),
                            .helpTopic = "paths#editing-points",
                            .step = 1};
constexpr FieldInfo centreInfo{.label = Core::tr("Centre"),
                               .hint = Core::tr("The middle of the whole path. Changing it moves the path."),
                               .helpTopic = "paths#editing-points"};
constexpr FieldInfo sizeInfo{.label = Core::tr("Size"),
                             .hint = Core::tr("The longer side of the whole path. Changing it scales the path."),
                             .helpTopic = "paths#editing-points"};
constexpr FieldInfo turnInfo{.label = Core::tr("Turn by"),
                             .hint =
                                 Core::tr("Turns the selected points about their middle, or with none the whole path."),
                             .helpTopic = "paths#editing-points",
                             .step = 1,
                             .unit = Core::tr("°")};
constexpr FieldInfo scaleInfo{.label = Core::tr("Scale by"),
                              .hint = Core::tr("Scales the selected points about their middle."),
                              .helpTopic = "paths#editing-points",
                              .step = 0.05};
/// A longer text is not rewritten during a drag, only after it.
constexpr std::size_t mostLiveSegments = 300;

std::string pointerOf(const PathOwner& owner) {
    const std::string index = std::to_string(owner.index);
    return owner.kind == PathOwner::Kind::Action ? "/timeline/" + index + "/path"
                                                 : "/entities/" + index + "/shape/path";
}

void addTextRow(Form& form, SceneTab& tab) {
    ScenePaths& paths = tab.paths();
    auto* box = new PathTextBox;
    describeControl(box, SceneTab::tr("Path text"), qt(fields::path.hint), fields::path.helpTopic);
    QObject::connect(box, &PathTextBox::edited, &form, [&paths](const DrawnPath& path, Gesture gesture) {
        paths.store(SceneTab::tr("Type Path"), path, gesture);
    });
    QObject::connect(box, &PathTextBox::problemChanged, &tab, &Tab::refresh);
    QObject::connect(box, &PathTextBox::svgEntered, &form,
                     [&paths](const QString& text) { paths.takeSvg(text.toUtf8()); });
    Form::Row& row = form.addRow({}, box, [box, &tab] {
        const auto& owner = tab.paths().owner();
        const DrawnPath path = owner ? *pathOf(tab.definition(), *owner) : DrawnPath();
        if (path.figure().segments.size() <= mostLiveSegments || !tab.workspace().hasGesture())
            box->showPath(owner ? qt(pointerOf(*owner)) : QString(), path,
                          owner ? faultyPathText(tab.definition(), *owner) : std::nullopt);
    });
    // With the text's own problem beneath it, the file's would be said twice.
    row.pointers = [box, &paths] {
        const auto& owner = paths.owner();
        return owner && box->problem().isEmpty() ? Names{pointerOf(*owner)} : Names();
    };
    QLabel* problem = plainLabel();
    problem->setProperty("severity", "error");
    problem->setWordWrap(true);
    problem->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    form.addRow({}, problem, [problem, box] { problem->setText(box->problem()); }).shownIf = [box] {
        return !box->problem().isEmpty();
    };
}

/// Of the selected points, or of one of their handles.
Editable<glm::dvec2> coordinates(PathEditor& editor, const FieldInfo& info, std::optional<HandleSide> side) {
    const auto read = [side](const Anchor& anchor) { return side ? anchor.handle(*side) : anchor.point; };
    const auto values = [=, &editor] {
        std::vector<glm::dvec2> all;
        for (const std::size_t index : editor.selected())
            all.push_back(read(editor.contour().anchors[index]));
        return all;
    };
    const auto change = [=, &editor](const std::function<void(glm::dvec2&)>& alter, Gesture gesture) {
        Contour contour = editor.contour();
        for (const std::size_t index : editor.selected()) {
            const glm::dvec2 old = read(contour.anchors[index]);
            glm::dvec2 typed = old;
            alter(typed);
            typed = glm::clamp(typed, -1e15, 1e15);
            contour = side ? moveHandle(std::move(contour), index, *side, typed, true)
                           : movePoints(std::move(contour), {index}, typed - old);
        }
        editor.change(side ? SceneTab::tr("Move Handle") : SceneTab::tr("Move Points"), contour, gesture);
    };
    return {info, values, change, {}};
}

void addExtentRows(Form& form, ScenePaths& paths, bool onGround) {
    PathEditor& editor = paths.editor();
    const auto extent = [&editor] { return FigureExtent(editor.contour().figure()); };
    const auto fit = [&editor](const QString& label, const glm::dvec2& centre, double size, Gesture gesture) {
        const Figure figure =
            fitted(editor.contour().figure(), glm::clamp(centre, -1e15, 1e15), std::clamp(size, 0.0, 1e15));
        editor.change(label, Contour::of(figure), gesture);
    };
    const auto move = [=](const std::function<void(glm::dvec2&)>& alter, Gesture gesture) {
        glm::dvec2 centre = extent().centre();
        alter(centre);
        fit(SceneTab::tr("Move Path"), centre, extent().longerSide(), gesture);
    };
    const auto scale = [=](const std::function<void(double&)>& alter, Gesture gesture) {
        double size = extent().longerSide();
        alter(size);
        fit(SceneTab::tr("Scale Path"), extent().centre(), size, gesture);
    };
    const auto isWhole = [=, &paths, &editor] {
        return paths.isEditing() && paths.isOnGround() == onGround && editor.selected().empty() &&
               editor.contour().segmentCount() > 0;
    };
    FieldInfo centre = centreInfo;
    FieldInfo size = sizeInfo;
    centre.step = size.step = size.min = onGround ? 0.05 : 5;
    size.unit = onGround ? Core::tr("m") : Core::tr("px");
    form.add(Editable<glm::dvec2>{centre, [=] { return std::vector{roundedTo(extent().centre(), 2)}; }, move, {}})
        .shownIf = isWhole;
    form.add(Editable<double>{size, [=] { return std::vector{roundedTo(extent().longerSide(), 2)}; }, scale, {}})
        .shownIf = isWhole;
}

struct PointsChange {
    Contour start;
    double degrees = 0;
    double factor = 1;
};

/// Points have no angle or scale of their own, so this shows no change except while it is dragged.
Editable<double> changeOfPoints(SceneTab& tab, const FieldInfo& info, const QString& label,
                                double PointsChange::*member) {
    const auto ongoing = std::make_shared<std::optional<PointsChange>>();
    const auto values = [=, &tab] {
        if (!tab.workspace().hasGesture())
            ongoing->reset();
        return std::vector{*ongoing ? (**ongoing).*member : PointsChange().*member};
    };
    const auto change = [=, &tab](const std::function<void(double&)>& alter, Gesture gesture) {
        PathEditor& editor = tab.paths().editor();
        PointsChange next =
            (tab.workspace().hasGesture() ? *ongoing : std::nullopt).value_or(PointsChange{editor.contour()});
        alter(next.*member);
        *ongoing = next;
        Indices points = editor.selected();
        for (std::size_t i = 0; editor.selected().empty() && i < next.start.anchors.size(); ++i)
            points.insert(points.end(), i);
        editor.change(label, turnAndScalePoints(next.start, points, next.degrees, std::clamp(next.factor, -1e6, 1e6)),
                      gesture);
    };
    return {info, values, change, {}};
}

/// A box that turns it on, and a button that chooses its colour.
void addPaint(Form& form, const Editable<std::optional<Rgba>>& field) {
    auto* holder = new QWidget;
    QHBoxLayout* line = toolRow(0);
    line->setSpacing(6);
    holder->setLayout(line);
    auto* box = new QCheckBox;
    auto* button = new QPushButton;
    describeControl(box, SceneTab::tr("Has %1").arg(qt(field.info.label)), qt(field.info.hint), field.info.helpTopic);
    describeControl(button, SceneTab::tr("%1 colour").arg(qt(field.info.label)), qt(field.info.hint),
                    field.info.helpTopic);
    line->addWidget(box);
    line->addWidget(button, 1);
    const auto colourOf = [](const Rgba& paint) {
        return QColor(paint.colour.red, paint.colour.green, paint.colour.blue, paint.alpha);
    };
    QObject::connect(box, &QCheckBox::clicked, &form,
                     [field](bool isOn) { field.set(isOn ? std::optional(Rgba()) : std::nullopt); });
    QObject::connect(button, &QPushButton::clicked, &form, [=, &form] {
        const QColor chosen = QColorDialog::getColor(colourOf(field.values().front().value_or(Rgba())), &form,
                                                     qt(field.info.label), QColorDialog::ShowAlphaChannel);
        if (const auto colour = Rgb::fromHex(chosen.name().toStdString()); colour && chosen.isValid())
            field.set(Rgba{*colour, static_cast<std::uint8_t>(chosen.alpha())});
    });
    form.addField(field.info, field.pointers, holder, [=] {
        const std::optional<Rgba> first = field.values().front();
        QPixmap swatch(16, 16);
        swatch.fill(first ? colourOf(*first) : QColor(Qt::transparent));
        box->setChecked(first.has_value());
        button->setIcon(swatch);
        const QString own = first ? qt(first->hex()) : SceneTab::tr("None");
        button->setText(field.common() ? own : Form::tr("mixed"));
    });
}

} // namespace

void addPathSection(Form& form, SceneTab& tab, const Records<Action>& actions) {
    using enum ActionId;
    ScenePaths& paths = tab.paths();
    PathEditor& editor = paths.editor();
    const auto title = [&tab] {
        const auto& owner = tab.paths().owner();
        const DrawnPath path = owner ? *pathOf(tab.definition(), *owner) : DrawnPath();
        if (path.empty())
            return SceneTab::tr("Path");
        const double length = path.measured()->length();
        return tab.paths().isOnGround() ? SceneTab::tr("Path · %1 m").arg(displayNumber(length, 2))
                                        : SceneTab::tr("Path · %1 px").arg(displayNumber(length, 0));
    };
    form.addSection(title, "paths", [&paths] { return paths.hasSubject(); });
    addTextRow(form, tab);
    const Actions& all = tab.editor().actions();
    form.addButtonRow({all[InsertPoint], all[CornerPoints], all[SmoothPoints], all[ClosePath], all[ReversePath],
                       all[ImportSvgPath]})
        .shownIf = [&paths] { return paths.isEditing(); };
    form.addButtons({all[EditPath]}).shownIf = [&paths] { return !paths.isEditing(); };
    for (const bool onGround : {false, true}) {
        const auto stepped = [onGround](FieldInfo info) {
            info.step = onGround ? 0.05 : 1;
            return info;
        };
        const auto hasPoints = [=, &paths, &editor] {
            return !editor.selected().empty() && paths.isEditing() && paths.isOnGround() == onGround;
        };
        addExtentRows(form, paths, onGround);
        form.add(coordinates(editor, stepped(pointInfo), std::nullopt)).shownIf = hasPoints;
        for (const HandleSide side : {HandleSide::In, HandleSide::Out})
            form.add(coordinates(editor, stepped(side == HandleSide::In ? inInfo : outInfo), side)).shownIf =
                [=, &editor] {
                    if (!hasPoints() || editor.selected().size() != 1)
                        return false;
                    const Anchor& anchor = editor.contour().anchors[*editor.selected().begin()];
                    return anchor.handle(side) != anchor.point &&
                           editor.contour().hasSide(*editor.selected().begin(), side);
                };
    }
    form.add(changeOfPoints(tab, scaleInfo, PathEditor::tr("Scale Points"), &PointsChange::factor)).shownIf =
        [&paths, &editor] { return paths.isEditing() && editor.selected().size() > 1; };
    form.add(changeOfPoints(tab, turnInfo, PathEditor::tr("Turn Points"), &PointsChange::degrees)).shownIf = [&paths,
                                                                                                              &editor] {
        return paths.isEditing() && editor.selected().size() != 1 && editor.contour().segmentCount() > 0;
    };
    const auto isMotion = [&paths] { return paths.motion().has_value(); };
    form.add(actions[fields::actionOrient]).shownIf = isMotion;
    form.addButtons({all[DrawStroke], all[MatchPace]}).shownIf = isMotion;
}

void addShapeSection(Form& form, const Records<Entity>& entities) {
    const auto shapes = entities.parts(&Entity::shape, "shape");
    form.addSection([] { return SceneTab::tr("Shape"); }, "shapes", [shapes] { return shapes.count() > 0; });
    addPaint(form, shapes[fields::shapeFill]);
    addPaint(form, shapes[fields::shapeStroke]);
    form.add(shapes[fields::shapeWidth]);
    form.add(shapes[fields::shapeCap]);
    form.add(shapes[fields::shapeJoin]);
    form.addSlider(shapes[fields::trimStart]);
    form.addSlider(shapes[fields::trimEnd]);
}

} // namespace playset
