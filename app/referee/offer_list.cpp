#include "app/referee/offer_list.h"

#include "app/referee/card_grid.h"
#include "app/referee/commands.h"
#include "app/referee/move_replies.h"
#include "app/table/captions.h"
#include "app/text/phrases.h"
#include "app/text/terms.h"
#include "model/ancients/aids/lookahead.h"
#include "model/ancients/turn/card_play.h"

namespace acies::referee {

void OfferList::refresh() {
    const table::View& view = m_seat.view();
    m_buttons.clear();
    m_options = view.battle.prompt().options.toVector();
    if (view.seat.speaksFor(view.battle.prompt().seat))
        std::ranges::copy(view.battle.unlistedAnswers(m_seat.state().selection.piece),
                          std::back_inserter(m_options));
    if (const auto* needs = std::get_if<Interaction::NeedsCard>(&m_seat.state().pending))
        addCardsFor(needs->action);
    else if (const auto* choice = std::get_if<Interaction::NeedsGeneral>(&m_seat.state().pending))
        addGeneralsFor(choice->plays);
    else if (const auto* asking = std::get_if<Interaction::NeedsMove>(&m_seat.state().pending))
        addRepliesTo(asking->question);
    else if (view.hasBoard || !view.prompt.atRest)
        addOffers();
    // What ends a turn comes after what can still be done in it.
    std::ranges::stable_partition(m_buttons, [](const Button& one) {
        return one.row.isDefault || one.answers.back().verb != Verb::EndTurn;
    });
    if (m_seat.hasKeys())
        assignKeys();
    const auto captions = table::Captions::of(view.shown(), view.hasBoard);
    std::vector<OfferRow> rows;
    for (Button& button : m_buttons) {
        if (button.row.label.isEmpty())
            button.row.label = text::capitalised(captions->label(
                button.answers[button.answers.front().verb == Verb::Stand ? button.answers.size() - 1 : 0]));
        rows.push_back(button.row);
    }
    m_rows->set(rows);
}

void OfferList::addCardsFor(const Answer& action) {
    // The card grid has them all.
    constexpr std::size_t few = 3;
    if (action.verb == Verb::EndTurn)
        m_buttons.push_back({{action}, {tr("Another card"), QStringLiteral("E"), true}});
    for (const Answer& play : ancients::cardsThatMatter(*m_seat.battle().ancients(), action))
        if (m_buttons.size() < few)
            m_buttons.push_back({{play, action}, {.isDefault = m_buttons.empty()}});
}

void OfferList::addGeneralsFor(const std::vector<Answer>& plays) {
    for (const Answer& play : plays)
        m_buttons.push_back({{play},
                             {text::capitalised(text::term(
                                 ancients::nameOf(generalsOf(m_seat.battle().ancients()->table(), play))))}});
}

void OfferList::addRepliesTo(const MoveQuestion& question) {
    for (const MoveQuestion::Reply& reply : question.replies)
        m_buttons.push_back({{reply.answer},
                             {labelOf(question, reply),
                              reply.most == 0    ? QStringLiteral("N")
                              : reply.least == 1 ? QStringLiteral("M")
                                                 : QString(),
                              m_buttons.empty()}});
}

void OfferList::addOffers() {
    const table::View& view = m_seat.view();
    const Prompt& prompt = view.battle.prompt();
    const Interaction::Selection& selection = m_seat.state().selection;
    const Gestures& gestures = m_seat.gestures();
    const auto shown = Gestures::of(view.shown(), view.hasBoard);
    const auto captions = table::Captions::of(view.battle, view.hasBoard);
    std::vector<table::Offer> offers = view.offers;
    for (const Answer& own : std::span(m_options).subspan(prompt.options.size()))
        offers.push_back({own});
    for (const table::Offer& offer : offers) {
        const Answer& option = offer.back();
        const bool isAtHex = option.verb == Verb::Use && option.cell && option.cell == selection.cell;
        // So that Enter can work through many pieces whose order seldom matters.
        const bool isNextInLine = !view.battle.isStrict() && option.verb == Verb::Pick &&
                                  !prompt.options.empty() && option == prompt.options.front();
        const Prompt& asking = offer.size() > 1 ? view.prompt : prompt;
        if (CardGrid::takes(option) || gestures.isInVain(option) ||
            view.conceals(asking, std::ranges::find(asking.options, option) - asking.options.begin()))
            continue;
        // What a roll allows in its place is open until its first die.
        if (view.dice.empty() && offer.size() > 1)
            m_buttons.push_back({offer, {.key = shown->keyOf(option)}});
        else if (view.dice.empty() && (isAtHex || isNextInLine || gestures.isListed(option, selection.piece)))
            m_buttons.push_back({offer,
                                 {text::capitalised(option.piece == selection.piece ? captions->ownLabel(option)
                                                                                    : captions->label(option)),
                                  gestures.keyOf(option),
                                  view.prompt.kind == Prompt::Kind::Choice && gestures.isDefault(option)}});
    }
}

void OfferList::assignKeys() {
    const table::View& view = m_seat.view();
    const QString keys = answerKeys(view.battle.gboh() != nullptr);
    // An answer keeps its key while the question stands, and a piece keeps its own for the whole turn.
    const bool goesByTurn = view.battle.ancients() != nullptr && view.battle.isStrict();
    const bool remembers = view.prompt.atRest && !m_seat.state().isAsking();
    if (remembers && (std::exchange(m_turn, view.battle.turns()) != m_turn ||
                      (!goesByTurn && std::exchange(m_question, view.prompt.question.key) != m_question)))
        m_keys.clear();
    const auto identityOf = [](const Button& button) {
        Answer answer = button.answers.back();
        answer.verb = answer.verb == Verb::Pick ? Verb::Order : answer.verb;
        return answer;
    };
    const auto isShown = [this](const QString& key) {
        return std::ranges::any_of(m_buttons, [&key](const Button& one) { return one.row.key == key; });
    };
    for (Button& button : m_buttons) {
        const QString own = std::exchange(button.row.key, {});
        const auto kept = std::ranges::find(m_keys, identityOf(button), &KeptKey::answer);
        const QString wanted = !own.isEmpty() || !remembers || kept == m_keys.end() ? own : kept->key;
        button.row.key = isShown(wanted) && !wanted.isEmpty() ? QString() : wanted;
    }
    for (Button& button : m_buttons) {
        if (!button.row.key.isEmpty() || button.row.isDefault)
            continue;
        // One that no other answer has had is best, and else one that is not showing.
        for (const bool mayReuse : {!remembers, true})
            for (const QChar key : keys)
                if (button.row.key.isEmpty() && !isShown(key) &&
                    (mayReuse || std::ranges::count(m_keys, QString(key), &KeptKey::key) == 0))
                    button.row.key = key;
        if (remembers)
            m_keys.insert(m_keys.begin(), {identityOf(button), button.row.key});
    }
}

void OfferList::choose(int row) {
    const table::Offer answers = m_buttons.at(row).answers;
    if (std::holds_alternative<Interaction::NeedsMove>(m_seat.state().pending))
        m_seat.settleMove(answers.front());
    else if (answers.size() == 1 && !std::holds_alternative<Interaction::NeedsCard>(m_seat.state().pending))
        m_seat.propose(answers.front());
    else
        m_seat.give(answers);
}

bool OfferList::chooseIf(const std::function<bool(const OfferRow&)>& isMeant) {
    const auto found = std::ranges::find_if(m_buttons, isMeant, &Button::row);
    if (found == m_buttons.end())
        return false;
    choose(static_cast<int>(found - m_buttons.begin()));
    return true;
}

bool OfferList::chooseDefault() {
    return chooseIf(&OfferRow::isDefault);
}

bool OfferList::chooseByKey(const QString& key) {
    return chooseIf([&key](const OfferRow& row) { return row.key == key; });
}

void OfferList::consider(int row) {
    m_seat.state().considered =
        row >= 0 && row < std::ssize(m_buttons) ? std::optional(m_buttons[row].answers.back()) : std::nullopt;
    emit m_seat.moved();
}

} // namespace acies::referee
