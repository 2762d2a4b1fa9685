#include "core/cutout/body_parts.h"

#include <algorithm>
#include <array>
#include <vector>

namespace playset {
namespace {

bool isAmong(std::string_view words, std::string_view word) {
    return words.find(' ' + std::string(word) + ' ') != std::string_view::npos;
}

/// In lower case. A capital after a small letter starts a word, and so does a number.
std::vector<std::string> wordsOf(std::string_view name) {
    const auto isSmall = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
    std::vector<std::string> words(1);
    char last = 0;
    for (const char letter : name) {
        const bool isCapital = letter >= 'A' && letter <= 'Z';
        const bool belongs =
            isCapital || isSmall(letter) || isDigit(letter) || static_cast<unsigned char>(letter) > 127;
        if (!belongs || (isCapital && isSmall(last)) || isDigit(letter) != isDigit(last))
            words.emplace_back();
        if (belongs)
            words.back() += isCapital ? static_cast<char>(letter - 'A' + 'a') : letter;
        last = letter;
    }
    std::erase(words, "");
    return words;
}

void appendWord(std::string& text, const std::string& word) {
    text += text.empty() ? word : '_' + word;
}

} // namespace

std::span<const BodyPart> bodyParts() {
    static const std::array<BodyPart, 16> parts{{
        {"torso", " body chest trunk ", "", {0.5, 0.92}, {0.5, 0.5}, 4},
        {"head", "", "torso", {0.5, 0.92}, {0.5, 0.06}, 9},
        {"tail", "", "torso", {0.1, 0.85}, {0.75, 0.85}, 0},
        {"leg", " legs thigh upperleg ", "torso", {0.5, 0.1}, {0.3, 0.9}, 1, true},
        {"shin", " calf lowerleg ", "leg", {0.5, 0.12}, {0.5, 0.88}, 2, true},
        {"foot", " feet shoe ", "shin", {0.6, 0.25}, {0.5, 0.9}, 3, true},
        {"arm", " arms upperarm ", "torso", {0.5, 0.12}, {0.08, 0.16}, 5, true},
        {"forearm", " lowerarm ", "arm", {0.5, 0.12}, {0.45, 0.86}, 6, true},
        {"hand", " hands ", "forearm", {0.5, 0.15}, {0.45, 0.9}, 7, true},
        {"ear", " ears ", "head", {0.6, 0.75}, {0.12, 0.35}, 8, true},
        {"eye", " eyes eyelid ", "head", {0.5, 0.5}, {0.32, 0.48}, 10, true, true},
        {"nose", "", "head", {0.5, 0.5}, {0.5, 0.62}, 11, false, true},
        {"mouth", " mouths lips viseme ", "head", {0.5, 0.5}, {0.5, 0.76}, 11, false, true},
        {"brow", " brows eyebrow ", "head", {0.5, 0.5}, {0.32, 0.32}, 12, true, true},
        {"hair", "", "head", {0.5, 0.5}, {0.5, 0.15}, 13},
        {"hat", " cap ", "head", {0.5, 0.85}, {0.5, 0.12}, 14},
    }};
    return parts;
}

const BodyPart* findBodyPart(std::string_view word) {
    for (const BodyPart& part : bodyParts())
        if (word == part.name || isAmong(part.synonyms, word))
            return &part;
    return nullptr;
}

std::string slotNameOf(const BodyPart& part, char side) {
    if (side == 0 || !part.hasSides)
        return part.name;
    return part.isFace ? (side == 'l' ? "left_" : "right_") + std::string(part.name)
                       : std::string(part.name) + '_' + side;
}

PartName parsePartName(std::string_view name) {
    std::vector<std::string> words = wordsOf(name);
    for (std::size_t i = 0; i + 1 < words.size(); ++i) {
        if (findBodyPart(words[i] + words[i + 1]) != nullptr && words[i + 1] != "s") {
            words[i] += words[i + 1];
            words.erase(words.begin() + static_cast<std::ptrdiff_t>(i) + 1);
        }
    }
    const auto known =
        std::ranges::find_if(words, [](const std::string& word) { return findBodyPart(word) != nullptr; });
    PartName parsed;
    if (known == words.end()) {
        for (const std::string& word : words)
            appendWord(parsed.slot, word);
        return parsed;
    }
    parsed.part = findBodyPart(*known);
    std::string layer;
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (parsed.part->hasSides && parsed.side == 0 && isAmong(" l r left right ", *word))
            parsed.side = word->front();
        else if (isAmong(" back front top bottom upper lower ", *word))
            layer += '_' + *word;
        // What comes before is the character's name, or a number that sorts the files.
        else if (word > known || (word < known && isAmong(" open closed ", *word)))
            appendWord(parsed.variant, *word);
    }
    parsed.slot = slotNameOf(*parsed.part, parsed.side) + layer;
    return parsed;
}

} // namespace playset
