#include "model/ancients/answer_words.h"

#include "model/ancients/circumstances.h"

namespace acies::ancients {
namespace {

using enum Verb;
/// c card, f face, m status, u unit type, r special rule, C circumstance.
constexpr Spelling spellings[]{{Roll, "roll", "d"},
                               {Draw, "draw", "c"},
                               {Discard, "discard", "c"},
                               {Done, "done", ""},
                               {Place, "place", "ph"},
                               {Play, "play", "c"},
                               {Order, "order", "p"},
                               {Pick, "pick", "p"},
                               {Move, "move", "ph"},
                               {Attack, "attack", "pt"},
                               {Fire, "fire", "pt"},
                               {Stand, "stand", ""},
                               {Evade, "evade", ""},
                               {FirstStrike, "first-strike", "p"},
                               {Decline, "decline", ""},
                               {CancelSword, "cancel-sword", ""},
                               {CancelFlag, "cancel-flag", ""},
                               {IgnoreFlags, "ignore-flags", "n"},
                               {Retreat, "retreat", "ph"},
                               {Advance, "advance", "ph"},
                               {Rally, "rally", "s"},
                               {Restore, "restore", "pf"},
                               {Use, "use", "rpth"},
                               {EndTurn, "end-turn", ""},
                               {SetBlocks, "set-blocks", "pn"},
                               {SetStatus, "set-status", "pm"},
                               {ClearStatus, "clear-status", "pm"},
                               {SetMoved, "set-moved", "pn"},
                               {Put, "put", "ph"},
                               {PutToo, "put-too", "ph"},
                               {Add, "add", "suh"},
                               {Remove, "remove", "p"},
                               {SetBanners, "set-banners", "sn"},
                               {SetDice, "set-dice", "n"},
                               {SetTurn, "set-turn", "s"},
                               {Flip, "flip", "pC"},
                               {FreeTable, "free-table", ""}};

Words vocabularyOf(char part, const Table& table) {
    Words words;
    if (part == 'c')
        return cardIds();
    if (part == 'f')
        return {faceIds.begin(), faceIds.end()};
    if (part == 'm')
        return {markIds.begin(), markIds.begin() + statuses.size()};
    if (part == 'C')
        return {circumstanceIds.begin(), circumstanceIds.end()};
    if (part == 's')
        return {table.rules.scenario.armies[0].id, table.rules.scenario.armies[1].id};
    if (part == 'p')
        for (const PieceId piece : table.pieces())
            words.push_back(table.rules.idOf(piece));
    if (part == 'u')
        for (std::size_t index = 0; index <= indexOf(UnitType::Leader); ++index)
            words.emplace_back(figuresOf(static_cast<UnitType>(index)).id);
    if (part == 'r')
        for (const auto& special : table.rules.specials)
            words.push_back(special->name);
    return words;
}

} // namespace

Lexicon lexiconOf(const Table& table) {
    return {spellings, table.board(), [table](char part) { return vocabularyOf(part, table); }};
}

} // namespace acies::ancients
