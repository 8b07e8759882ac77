#include "model/play/answer_words.h"

#include <algorithm>
#include <charconv>

namespace acies {
namespace {

bool isSubject(char part) {
    return part >= 'A' && part <= 'Z';
}

std::string wordFor(char part, const Answer& answer, const Lexicon& lexicon) {
    if (part == 'p' || part == 't') {
        const PieceId piece = part == 'p' ? answer.piece : answer.target;
        return piece ? lexicon.vocabulary('p')[piece.index()] : "";
    }
    if (part == 'h')
        return answer.cell ? lexicon.board.name(answer.cell) : "";
    if (part == 'n')
        return std::to_string(answer.value);
    if (part == 'N')
        return answer.subject == 0 ? "" : std::to_string(answer.subject);
    if (part == 'a')
        return answer.side ? wordFor('s', answer, lexicon) : "";
    return lexicon.vocabulary(
        part)[part == 's' ? answer.side.index() : int{isSubject(part) ? answer.subject : answer.value}];
}

bool readPart(char part, const std::string& word, const Lexicon& lexicon, Answer& answer) {
    if (part == 'h') {
        const auto hex = lexicon.board.parse(word);
        answer.cell = hex ? lexicon.board.cell(*hex) : Cell();
        return answer.cell || word.empty();
    }
    if ((part == 'N' || part == 'a') && word.empty())
        return true;
    if (part == 'a')
        return readPart('s', word, lexicon, answer);
    if (part == 'n' || part == 'N') {
        std::int16_t number = 0;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
        (part == 'n' ? answer.value : answer.subject) = number;
        return error == std::errc() && end == word.data() + word.size();
    }
    const bool isPiece = part == 'p' || part == 't';
    if (isPiece && word.empty())
        return true;
    const Lexicon::Words words = lexicon.vocabulary(isPiece ? 'p' : part);
    const int index = static_cast<int>(std::ranges::find(words, word) - words.begin());
    if (isPiece)
        (part == 'p' ? answer.piece : answer.target) = PieceId(index);
    else if (part == 's')
        answer.side = Side(index);
    else
        (isSubject(part) ? answer.subject : answer.value) = index;
    return index < std::ssize(words);
}

} // namespace

Lexicon::Words Lexicon::wordsOf(const Answer& answer) const {
    const Spelling& spelling = *std::ranges::find(spellings, answer.verb, &Spelling::verb);
    Words words{spelling.word};
    if (spelling.parts == "d") {
        for (const Face face : allFaces)
            words.insert(words.end(), answer.faces[face], idOf(face));
        return words;
    }
    for (const char part : spelling.parts)
        words.push_back(wordFor(part, answer, *this));
    while (words.back().empty())
        words.pop_back();
    return words;
}

std::optional<Answer> Lexicon::answerFrom(const Words& words) const {
    const auto spelling = std::ranges::find(spellings, words.empty() ? "" : words.front(), &Spelling::word);
    if (spelling == spellings.end())
        return std::nullopt;
    Answer answer{spelling->verb};
    const std::size_t given = words.size() - 1;
    if (given > (spelling->parts == "d" ? mostDice : spelling->parts.size()))
        return std::nullopt;
    if (spelling->parts == "d") {
        for (const std::string& word : std::span(words).subspan(1)) {
            const auto face = faceNamed(word);
            if (!face)
                return std::nullopt;
            answer.faces.add(*face);
        }
        return answer;
    }
    for (std::size_t index = 0; index < spelling->parts.size(); ++index)
        if (!readPart(spelling->parts[index], index < given ? words[index + 1] : "", *this, answer))
            return std::nullopt;
    return answer;
}

} // namespace acies
