#include "core/import/plain_text.h"
#include "core/import/syntax/mistakes.h"
#include "core/import/syntax/token_reader.h"
#include "core/import/text_formats.h"

#include <cmath>

namespace playset {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// Every value is followed by a separator, and a vector or a face may be by one more.
class XChecker {
public:
    explicit XChecker(std::string_view text)
        : reader_(text, {.format = "X", .marks = "{};,", .comment = "//", .hasHashComments = true, .hasQuotes = true}),
          hasDecimalCommas_(hasDecimalCommas(text)) {}

    std::optional<Problem> check() && {
        reader_.expect("xof");
        if (!reader_.skip("0302txt"))
            reader_.expect("0303txt");
        if (!reader_.skip("0064"))
            reader_.expect("0032");
        while (!reader_.atEnd()) {
            if (reader_.depth() < materialListDepth_)
                materialListDepth_ = 0;
            const bool isSpare = materialListDepth_ > 0 && reader_.skip(";");
            if (!isSpare && !reader_.closeBrace())
                readMember();
        }
        return reader_.finish();
    }

private:
    void readMember() {
        const std::string_view kind = reader_.peek();
        if (kind != "{") {
            if (reader_.atMark() || reader_.atQuote() || numberIn(kind))
                reader_.refuse(Core::tr("an object or “}”"));
            reader_.take();
            if (!reader_.atMark())
                reader_.take();
        }
        reader_.openBrace();
        if (!readFixedData(kind) && !readLeadingData(kind))
            skipToClosingBrace();
    }

    /// Of the kinds that hold no other objects.
    bool readFixedData(std::string_view kind) {
        if (kind == "FrameTransformMatrix") {
            readMatrix();
        } else if (kind == "MeshNormals") {
            readVerticesAndFaces();
        } else if (kind == "MeshTextureCoords") {
            repeat([this] { readVector(2); });
        } else if (kind == "MeshVertexColors") {
            repeat([this] { readVertexColour(); });
        } else if (kind == "SkinWeights") {
            readSkinWeights();
        } else if (kind == "XSkinMeshHeader") {
            readIntegers(3);
        } else if (kind == "AnimTicksPerSecond") {
            readIntegers(1);
        } else if (kind == "AnimationKey") {
            readIntegers(1);
            repeat([this] { readKey(); });
        } else if (kind == "TextureFilename" || kind == "TextureFileName") {
            readText();
        } else {
            return false;
        }
        if (!reader_.closeBrace())
            reader_.refuse(Core::tr("“%1”").arg("}"));
        return true;
    }

    /// Of the kinds in which other objects follow.
    bool readLeadingData(std::string_view kind) {
        if (kind == "Mesh") {
            readVerticesAndFaces();
        } else if (kind == "MeshMaterialList") {
            readIntegers(1);
            readIntegers(readCount());
            materialListDepth_ = reader_.depth();
        } else if (kind == "Material") {
            readVector(4);
            readReals(1);
            readVector(3);
            readVector(3);
        } else {
            return kind == "Frame" || kind == "AnimationSet" || kind == "Animation";
        }
        return true;
    }

    void skipToClosingBrace() {
        for (const std::size_t depth = reader_.depth(); reader_.depth() >= depth && !reader_.atEnd();) {
            if (reader_.peek() == "{")
                reader_.openBrace();
            else if (!reader_.closeBrace())
                reader_.take();
        }
    }

    bool skipSeparator() { return reader_.skip(";") || reader_.skip(","); }

    void readSeparator() {
        if (!skipSeparator())
            reader_.refuse(Core::tr("a semicolon or a comma"));
    }

    std::size_t readCount() {
        const std::size_t count = reader_.takeCount();
        readSeparator();
        return count;
    }

    template <class Read>
    void times(std::size_t count, const Read& read) {
        for (std::size_t i = 0; i < count && !reader_.atEnd(); ++i)
            read();
    }

    /// As often as the count that comes first says.
    template <class Read>
    void repeat(const Read& read) {
        times(readCount(), read);
    }

    void readIntegers(std::size_t count) {
        times(count, [this] {
            if (const auto number = numberIn(reader_.peek()); !number || *number != std::trunc(*number))
                reader_.refuse(Core::tr("a whole number"));
            reader_.take();
            readSeparator();
        });
    }

    void readReals(std::size_t count) {
        times(count, [this] {
            // Windows writes NaN as “1.#QNAN0”.
            if (!numberIn(reader_.peek()) && reader_.peek().find(".#") == std::string_view::npos)
                reader_.refuse(Core::tr("a number"));
            const std::string_view rest = reader_.rest();
            const bool goesOn = hasDecimalCommas_ && rest.starts_with(',') && isDigit(rest[1]) &&
                                reader_.peek().find('.') == std::string_view::npos;
            times(goesOn ? 3 : 1, [this] { reader_.take(); });
            readSeparator();
        });
    }

    void readVector(std::size_t size) {
        readReals(size);
        skipSeparator();
    }

    void readMatrix() {
        readReals(16);
        reader_.expect(";");
    }

    void readText() {
        if (!reader_.atQuote())
            reader_.refuse(Core::tr("text in quotes"));
        reader_.take();
        reader_.expect(";");
    }

    void readVerticesAndFaces() {
        repeat([this] { readVector(3); });
        repeat([this] {
            readIntegers(readCount());
            skipSeparator();
        });
    }

    void readVertexColour() {
        readIntegers(1);
        readVector(4);
        skipSeparator();
    }

    void readSkinWeights() {
        readText();
        const std::size_t count = readCount();
        readIntegers(count);
        readReals(count);
        readMatrix();
    }

    void readKey() {
        readIntegers(1);
        const std::size_t size = readCount();
        readReals(size);
        if (size == 3)
            skipSeparator();
        else
            reader_.expect(";");
        readSeparator();
    }

    TokenReader reader_;
    bool hasDecimalCommas_;
    /// Within one, exporters put semicolons freely. 0 outside.
    std::size_t materialListDepth_ = 0;
};

} // namespace

std::optional<Problem> findXMistake(std::string_view text) {
    return XChecker(text).check();
}

} // namespace playset
