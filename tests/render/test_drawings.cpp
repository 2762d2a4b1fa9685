#include "core/cutout/starter.h"
#include "render/drawing.h"
#include "render/svg_layers.h"
#include "tests/render/drawings.h"
#include "tests/support/checks.h"

#include <QStringEncoder>

using namespace playset;
using namespace playset::test;

namespace {

std::string linking(const std::string& link) {
    return svgOf("<image width='100' height='100' xlink:href='" + link + "'/>");
}

std::string dataUrl(const std::string& type, const std::string& bytes) {
    return "data:" + type + ";base64," + QByteArray::fromStdString(bytes).toBase64().toStdString();
}

QColor middleOf(const Art& art) {
    return artThumbnail(art, 20).pixelColor(10, 10);
}

bool says(const std::vector<Problem>& problems, Severity severity, const char* words) {
    return problems.size() == 1 && problems[0].severity == severity &&
           problems[0].message.str().find("part.svg") != std::string::npos &&
           problems[0].message.str().find(words) != std::string::npos;
}

} // namespace

class TestDrawings : public QObject {
    Q_OBJECT

    ScratchFolder folder_;
    const std::string red_ = encoded(filledImage(Qt::red));

    std::shared_ptr<const Art> art(const std::string& bytes) { return artIn(folder_, bytes); }

private slots:
    void linksWithinTheFolderAreShown() {
        folder_.write("kit/red one.png", red_);
        folder_.write("kit/parts/red.webp", encoded(filledImage(Qt::red), "webp"));
        folder_.write("kit/shapes.svg", svgOf("<rect id='box' width='100' height='100' fill='red'/>"));
        for (const std::string& text :
             {linking("../red%20one.png"), linking("red.webp"), linking("../shapes.svg"),
              linking(dataUrl("image/png", red_)), svgOf("<use href='../shapes.svg#box'/>")}) {
            QVERIFY2(checkArt(*art(text)).empty(), text.c_str());
            QVERIFY2(isClose(middleOf(*art(text)), Qt::red), text.c_str());
        }
    }

    void aLinkInTheWrongCaseIsShownWithAWarning() {
        folder_.write("kit/parts/maps/red.png", red_);
        const auto problems = checkArt(*art(linking("Maps/RED.png")));
        QVERIFY(problems.size() == 1 && problems[0].code == Code::PathCase);
        QVERIFY(isClose(middleOf(*art(linking("Maps/RED.png"))), Qt::red));
    }

    void theDeclarationOfAnSvgThatWasSavedAgainIsNotBelieved() {
        const std::string body = svgOf("<title>é</title><rect width='100' height='100' fill='red'/>");
        const auto declaring = [&](const std::string& name) {
            return "<?xml version='1.0' encoding='" + name + "'?>" + body;
        };
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        const QByteArray wide = utf16(QString::fromStdString(declaring("UTF-8")));
        for (const std::string& text : {wide.toStdString(), declaring("UTF-16"), "\r\n" + declaring("UTF-8")})
            QVERIFY(isClose(middleOf(*art(text)), Qt::red));
    }

    void nothingIsLoadedFromOutside() {
        folder_.write("kit-other/red.png", red_);
        folder_.write("kit/parts/relay.svg", linking("../../kit-other/red.png"));
        std::filesystem::create_directory_symlink(folder_ / "kit-other", folder_ / "kit/parts/door");
        const std::string absolute = utf8(folder_ / "kit-other/red.png");
        for (const std::string& link : std::vector<std::string>{"../../kit-other/red.png", "door/red.png", absolute,
                                                                "file://" + absolute, "relay.svg"}) {
            QVERIFY2(says(checkArt(*art(linking(link))), Severity::Warning, "outside the folder"), link.c_str());
            QCOMPARE(middleOf(*art(linking(link))).alpha(), 0);
        }
        QVERIFY(says(checkArt(*art(linking("made-up://nowhere/red.png"))), Severity::Warning, "never fetches"));
        QVERIFY(says(checkArt(*art(linking("gone.png"))), Severity::Warning, "missing"));

        folder_.write("kit-other/red.css", "rect {fill: red}");
        const std::string sheet = "file://" + utf8(folder_ / "kit-other/red.css");
        QCOMPARE(middleOf(*art(svgOf("<style>@import url(" + sheet + ");</style><rect width='99' height='99'/>"))),
                 Qt::black);
    }

    void anOversizedImageWithinIsRefusedByItsHeader() {
        const std::string header = encoded(filledImage(Qt::red, {16'385, 1})).substr(0, 33);
        const std::string direct = linking(dataUrl("image/png", header));
        folder_.write("kit/parts/wide.png", header);
        for (const std::string& text : {direct, linking("wide.png"), linking(dataUrl("image/svg+xml", direct))})
            QVERIFY(says(checkArt(*art(text)), Severity::Error, "16385 × 1"));
    }

    void brokenArtSaysWhy() {
        QVERIFY(says(checkArt(*art(svgOf("\n<g>"))), Severity::Error, "line 2, column 9"));
        QVERIFY(says(checkArt(*art(linking("part.svg"))), Severity::Error, "deep"));
        QVERIFY(says(checkArt(*art(svgOf(QString("<g>").repeated(300).toStdString()))), Severity::Error, "nested"));
        folder_.write("kit/parts/deep.svg", svgOf(QString("<g>").repeated(300).toStdString()));
        QVERIFY(says(checkArt(*art(linking("deep.svg"))), Severity::Error, "nested"));
        QVERIFY(says(checkArt(*art(red_.substr(0, 40))), Severity::Error, "damaged"));
        QVERIFY(artThumbnail(*art(red_.substr(0, 40)), 20).isNull());
    }

    void anEditorsHabitsAreUnderstood() {
        const QImage image = artThumbnail(
            *art("<?xml version='1.0' encoding='ISO-8859-1'?><!DOCTYPE svg [<!ENTITY ns 'http://www.w3.org/2000/svg'>]>"
                 "<svg xmlns='&ns;' x='5px' width='20mm' height='10mm' viewBox='10 10 2 1'><title>\xE9</title>"
                 "<style><![CDATA[svg > .a {fill: red}]]></style><rect class='a' x='10' y='10' width='1' height='1'/>"
                 "</svg>"),
            40);
        QCOMPARE(image.size(), QSize(40, 20));
        QCOMPARE(image.pixelColor(1, 1), Qt::red);
        QCOMPARE(image.pixelColor(18, 18), Qt::red);
        QCOMPARE(image.pixelColor(21, 10).alpha(), 0);
    }

    void layersComeApartInPaintOrder() {
        const auto layers = splitSvgLayers(*art(svgOf(R"svg(<style>.off {display: none}</style>
            <g id='all' transform='translate(10 0)'>
              <g id='g1' inkscape:label='Body'><rect id='box' y='20' width='30' height='40' fill='red'/></g>
              <g id='mouth' class='off' style='display:none;fill:blue'><circle cx='50' cy='50' r='10'/></g>
              <g id='twin'><use href='#box' x='50'/></g>
              <g id='empty'/><rect id='rect12' width='90' height='90'/>
            </g>)svg")))
                                .value();
        const std::array<std::tuple<std::string, glm::dvec4, QColor>, 3> expected{
            {{"Body", {10, 20, 30, 40}, Qt::red},
             {"mouth", {50, 40, 20, 20}, Qt::blue},
             {"twin", {60, 20, 30, 40}, Qt::red}}};
        QCOMPARE(layers.size(), expected.size());
        for (std::size_t i = 0; i < layers.size(); ++i) {
            const auto& [name, box, colour] = expected[i];
            QCOMPARE(layers[i].name, name);
            QVERIFY(glm::distance(glm::dvec4(layers[i].corner, layers[i].size), box) < 0.2);
            QCOMPARE(art(layers[i].svg)->size, layers[i].size);
            QCOMPARE(middleOf(*art(layers[i].svg)), colour);
        }
    }

    void everyStarterDrawingLiesWithinItsPage() {
        int drawings = 0;
        for (const auto& [name, bytes] : starterFiles()) {
            if (!name.ends_with(".svg"))
                continue;
            ++drawings;
            QVERIFY2(checkArt(*art(bytes)).empty(), name.c_str());
            const Picture picture{artThumbnail(*art(bytes), 400)};
            const Bounds painted = picture.coveredBox();
            const QRect box(QPoint(qRound(painted.min.x), qRound(painted.min.y)),
                            QPoint(qRound(painted.max.x) - 1, qRound(painted.max.y) - 1));
            QVERIFY2(picture.image.rect().contains(box, true), name.c_str());
        }
        QVERIFY(drawings > 0);
    }

    void aFaceComesApartFromItsHead() {
        const std::string dot = "<circle cx='50' cy='50' r='5'/>";
        const auto group = [](const std::string& name, const std::string& content) {
            return "<g id='" + name + "'>" + content + "</g>";
        };
        const std::string head = "<rect width='20' height='20'/>" + group("shading", "<rect width='9' height='9'/>") +
                                 group("eyes_open", dot) + group("Mouth", group("X", dot) + group("D", dot));
        const std::string hand = group("fist", dot) + "<g id='palm' display='none'>" + dot + "</g>";
        const std::string arm = group("lines", dot) + "<g id='sketch' display='none'>" + dot + "</g>";
        const auto layers =
            splitSvgLayers(*art(svgOf(group("arm_l", arm) + group("hand_l", hand) + group("head", head)))).value();
        std::string names;
        for (const SvgLayer& layer : layers)
            names += layer.name + ",";
        QCOMPARE(names, "arm_l,hand_l fist,hand_l palm,head,eyes_open,Mouth X,Mouth D,");
        VERIFY_WITHIN(layers[3].size.x, 20, 0.1);
    }

    void aSoleLayerIsNoWrapper() {
        const auto layers =
            splitSvgLayers(*art(svgOf("<g id='head'><path id='path1' d='M0 0h9v9z'/><circle id='ear' r='5'/></g>")));
        QCOMPARE(layers.value().size(), 1U);
        QCOMPARE(layers.value()[0].name, "head");
    }
};

QTEST_GUILESS_MAIN(TestDrawings)
#include "test_drawings.moc"
