#pragma once

#include "core/cutout/starter.h"
#include "tests/support/checks.h"
#include "tests/support/scratch_folder.h"

namespace playset::test {

inline std::string svgOfWidth(int width, const std::string& content = "") {
    return jsonText("<svg xmlns='http://www.w3.org/2000/svg' width='" + std::to_string(width) + "' height='10'>" +
                    content + "</svg>");
}

/// The new character in `kit`, and `talk.scene`, in which it breathes and says a line of 1 s before a red `sign.svg`.
struct CharacterFiles : ScratchFolder {
    CharacterFiles() {
        for (const auto& [name, bytes] : starterFiles())
            write("kit/" + name, bytes);
        write("sign.svg", svgOfWidth(10, "<rect width='10' height='10' fill='red'/>"));
        write("lines/hi.tsv", "0\tD\n1\tX\n");
        write("lines/hi.wav", "RIFF");
        write("talk.scene",
              jsonText("{'format': 'playset.scene', 'version': 1, 'assets': {'kit': {'kind': 'cutout', 'path': 'kit'},"
                       " 'sign': {'kind': 'image', 'path': 'sign.svg'}}, 'definition': {"
                       " 'stage': {'width': 800, 'height': 400}, 'entities': ["
                       " {'name': 'sign', 'sprite': {'asset': 'sign', 'align': [0, 0]}, 'scale': 10},"
                       " {'name': 'kit', 'cutout': {'asset': 'kit'}, 'position': [400, 380]}], 'timeline': ["
                       " {'action': 'play', 'target': 'kit', 'name': 'idle_breath'},"
                       " {'action': 'say', 'target': 'kit', 'cues': 'lines/hi.tsv', 'audio': 'lines/hi.wav'}]}}"));
    }
};

} // namespace playset::test
