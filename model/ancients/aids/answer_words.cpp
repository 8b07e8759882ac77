#include "model/ancients/aids/answer_words.h"

#include "model/ancients/combat/circumstances.h"
#include "model/ancients/turn/card_play.h"
#include "model/house/counts.h"

namespace acies::ancients {
namespace {

/// c card, G generals, f face, m status, u unit type, r special rule, C circumstance, X counter or marker.
constexpr Spelling spellings[]{{Verb::Roll, "roll", "d"},
                               {Verb::Draw, "draw", "c"},
                               {Verb::Discard, "discard", "c"},
                               {Verb::Done, "done", ""},
                               {Verb::Place, "place", "ph"},
                               {Verb::Play, "play", "cG"},
                               {Verb::Order, "order", "p"},
                               {Verb::Pick, "pick", "p"},
                               {Verb::Move, "move", "ph"},
                               {Verb::Attack, "attack", "pt"},
                               {Verb::Fire, "fire", "pt"},
                               {Verb::Stand, "stand", ""},
                               {Verb::Evade, "evade", ""},
                               {Verb::FirstStrike, "first-strike", "p"},
                               {Verb::Decline, "decline", ""},
                               {Verb::CancelSword, "cancel-sword", ""},
                               {Verb::CancelFlag, "cancel-flag", ""},
                               {Verb::IgnoreFlags, "ignore-flags", "n"},
                               {Verb::Retreat, "retreat", "ph"},
                               {Verb::Advance, "advance", "ph"},
                               {Verb::Rally, "rally", "s"},
                               {Verb::Restore, "restore", "pf"},
                               {Verb::Use, "use", "rpthN"},
                               {Verb::Choose, "choose", "phN"},
                               {Verb::EndTurn, "end-turn", ""},
                               {Verb::SetBlocks, "set-blocks", "pn"},
                               {Verb::SetStatus, "set-status", "pm"},
                               {Verb::ClearStatus, "clear-status", "pm"},
                               {Verb::SetMoved, "set-moved", "pn"},
                               {Verb::Put, "put", "ph"},
                               {Verb::PutToo, "put-too", "ph"},
                               {Verb::Add, "add", "suh"},
                               {Verb::Remove, "remove", "p"},
                               {Verb::SetBanners, "set-banners", "sn"},
                               {Verb::SetDice, "set-dice", "n"},
                               {Verb::SetTurn, "set-turn", "s"},
                               {Verb::Flip, "flip", "pC"},
                               {Verb::FreeTable, "free-table", ""},
                               {Verb::SetCount, "set-count", "Xnpha"}};

Words vocabularyOf(char part, const Table& table) {
    Words words;
    if (part == 'c')
        return table.rules.cards.ids();
    if (part == 'G')
        return {generalsIds.begin(), generalsIds.end()};
    if (part == 'X')
        return house::savedNames(table.rules.house);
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
        for (const UnitFigures& figures : table.rules.unitTypes)
            words.emplace_back(figures.id);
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
