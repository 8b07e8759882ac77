#include "model/ancients/answer_words.h"

#include <charconv>

namespace acies::ancients {
namespace {

struct Spelling {
    const char* word;
    /// What follows it: p piece, t target, h hex, s side, n number, c card, f face, m status, u unit type,
    /// r special rule, d dice.
    std::string_view parts;
};

constexpr std::array<Spelling, indexOf(Verb::SetTurn) + 1> spellings{
    {{"roll", "d"},        {"draw", "c"},         {"discard", "c"},       {"done", ""},
     {"place", "ph"},      {"play", "c"},         {"order", "p"},         {"pick", "p"},
     {"move", "ph"},       {"attack", "pt"},      {"fire", "pt"},         {"stand", ""},
     {"evade", ""},        {"first-strike", "p"}, {"decline", ""},        {"cancel-sword", ""},
     {"cancel-flag", ""},  {"ignore-flags", "n"}, {"retreat", "ph"},      {"advance", "ph"},
     {"rally", "s"},       {"restore", "pf"},     {"use", "rpth"},        {"end-turn", ""},
     {"set-blocks", "pn"}, {"set-status", "pm"},  {"clear-status", "pm"}, {"set-moved", "pn"},
     {"put", "ph"},        {"add", "suh"},        {"remove", "p"},        {"set-banners", "sn"},
     {"set-dice", "n"},    {"set-turn", "s"}}};

/// The words that a part may be, by index.
Words vocabularyOf(char part, const Table& table) {
    Words words;
    if (part == 'c')
        return cardIds();
    if (part == 'f')
        return {faceIds.begin(), faceIds.end()};
    if (part == 'm')
        return {markIds.begin(), markIds.begin() + statuses.size()};
    if (part == 's')
        return {table.rules.scenario.armies[0].id, table.rules.scenario.armies[1].id};
    if (part == 'u')
        for (std::size_t index = 0; index <= indexOf(UnitType::Leader); ++index)
            words.emplace_back(figuresOf(static_cast<UnitType>(index)).id);
    if (part == 'r')
        for (const auto& special : table.rules.specials)
            words.push_back(special->name);
    return words;
}

std::string wordFor(char part, const Answer& answer, const Table& table) {
    if (part == 'p' || part == 't') {
        const PieceId piece = part == 'p' ? answer.piece : answer.target;
        return piece ? table.rules.idOf(piece) : "";
    }
    if (part == 'h')
        return answer.cell ? table.board().name(answer.cell) : "";
    if (part == 'n')
        return std::to_string(answer.value);
    return vocabularyOf(part, table)[part == 's' ? answer.side.index() : int{answer.value}];
}

bool readPart(char part, const std::string& word, const Table& table, Answer& answer) {
    if (part == 'p' || part == 't') {
        PieceId& piece = part == 'p' ? answer.piece : answer.target;
        for (const PieceId one : table.pieces())
            if (table.rules.idOf(one) == word)
                piece = one;
        return piece || word.empty();
    }
    if (part == 'h') {
        const auto hex = table.board().parse(word);
        answer.cell = hex ? table.board().cell(*hex) : Cell();
        return answer.cell || word.empty();
    }
    if (part == 'n') {
        std::int16_t number = 0;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
        answer.value = number;
        return error == std::errc() && end == word.data() + word.size();
    }
    const Words words = vocabularyOf(part, table);
    const int index = static_cast<int>(std::ranges::find(words, word) - words.begin());
    if (part == 's')
        answer.side = Side(index);
    else
        answer.value = index;
    return index < std::ssize(words);
}

} // namespace

Words wordsOf(const Answer& answer, const Table& table) {
    const Spelling& spelling = spellings[indexOf(answer.verb)];
    Words words{spelling.word};
    if (answer.verb == Verb::Roll) {
        for (const Face face : allFaces)
            words.insert(words.end(), answer.faces[face], idOf(face));
        return words;
    }
    for (const char part : spelling.parts)
        words.push_back(wordFor(part, answer, table));
    while (words.back().empty())
        words.pop_back();
    return words;
}

std::optional<Answer> answerFrom(const Words& words, const Table& table) {
    const auto spelling = std::ranges::find(spellings, words.empty() ? "" : words.front(), &Spelling::word);
    if (spelling == spellings.end())
        return std::nullopt;
    Answer answer{static_cast<Verb>(spelling - spellings.begin())};
    const std::size_t given = words.size() - 1;
    if (given > (answer.verb == Verb::Roll ? mostDice : spelling->parts.size()))
        return std::nullopt;
    if (answer.verb == Verb::Roll) {
        for (const std::string& word : std::span(words).subspan(1)) {
            const auto face = faceNamed(word);
            if (!face)
                return std::nullopt;
            answer.faces.add(*face);
        }
        return answer;
    }
    for (std::size_t index = 0; index < spelling->parts.size(); ++index)
        if (!readPart(spelling->parts[index], index < given ? words[index + 1] : "", table, answer))
            return std::nullopt;
    return answer;
}

} // namespace acies::ancients
