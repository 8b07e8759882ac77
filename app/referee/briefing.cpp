#include "app/referee/briefing.h"

#include "app/text/event_text.h"
#include "app/text/terms.h"
#include "model/ancients/instructions.h"

namespace acies::referee {
namespace {

using text::filled;
using text::fromUtf8;
using window::RowModel;

/// Whether an option needs a button. The rest are picked on the board.
bool isListed(const ancients::Battle& battle, const Answer& option, PieceId selected) {
    constexpr std::size_t few = 7;
    const Prompt& prompt = battle.prompt();
    const ancients::Table table = battle.table();
    if (!option.piece || (option.piece == selected && !option.cell) ||
        (option.verb == Verb::Use && option.target == selected && selected))
        return true;
    if (!prompt.atRest || table.isStrict()) {
        // An attached leader is a small thing to click.
        const bool isAttached =
            table[option.piece].isLeader() && !table.isLoneLeader(option.piece) && !option.cell;
        if (prompt.options.size() <= few || isAttached || option.verb == Verb::Restore ||
            (option.verb == Verb::Retreat && !option.cell))
            return true;
    }
    return option.verb == Verb::Use && !table.onBoard(option.piece);
}

QVariantMap logRow(const Event& event, const ancients::Rules& rules) {
    constexpr std::array tones{"plain", "heading", "hit", "miss", "loss", "instruction", "override", "result"};
    const QString heading = text::ruleHeading(event, rules);
    return {{"line", text::describe(event, rules)},
            {"tone", tones[indexOf(event.tone)]},
            {"die", event.die ? idOf(*event.die) : ""},
            {"rule", heading.isEmpty() ? fromUtf8(event.rule.id.text()) : heading}};
}

} // namespace

Briefing::Briefing(QObject* parent)
    : QObject(parent),
      m_armies(
          new RowModel({{"name", ""}, {"score", ""}, {"banners", 0}, {"isActive", false}, {"hand", ""}}, this)),
      m_options(new RowModel({{"option", 0}, {"label", ""}, {"key", ""}, {"isDefault", false}}, this)),
      m_cards(new RowModel({{"option", 0}, {"label", ""}}, this)),
      m_log(new RowModel({{"line", ""}, {"tone", "plain"}, {"die", ""}, {"rule", ""}}, this)) {}

void Briefing::describe(const files::BattleRecord& record, PieceId selected) {
    describeScore(record.battle().table());
    describePrompt(record.battle(), selected);
    describeAction(record);
    describeLog(record);
    emit changed();
}

void Briefing::describeScore(const ancients::Table& table) {
    const ancients::Turn& turn = table.turn();
    m_title = fromUtf8(table.rules.scenario.title).simplified();
    m_turn = turn.number == 0 ? tr("Setting up")
                              : filled(tr("Turn %1"), {QString::number(table.army(turn.side).turns)});
    if (turn.acting != ancients::Card::None)
        m_turn = filled(tr("%1, %2"), {m_turn, text::term("card", figuresOf(turn.acting).id)});
    RowModel::Rows rows;
    for (const Side side : bothSides) {
        const ancients::ArmyState& army = table.army(side);
        const auto goal = table.rules.goals[side.index()];
        rows.append(
            {{"name", text::armyName(table.rules, side)},
             {"score", goal ? filled(tr("%1 of %n banner(s)", nullptr, *goal), {QString::number(army.banners)})
                            : tr("No banners")},
             {"banners", int{army.banners}},
             {"isActive", side == turn.side},
             {"hand", filled(tr("Command %1"), {QString::number(army.command)})}});
    }
    m_armies->setRows(rows);
}

void Briefing::describePrompt(const ancients::Battle& battle, PieceId selected) {
    const Prompt& prompt = battle.prompt();
    const ancients::Rules& rules = battle.rules();
    const bool isFree = prompt.atRest && !battle.table().isStrict() && prompt.kind != Prompt::Kind::Over;
    m_rolling = prompt.kind == Prompt::Kind::Roll;
    m_dice = prompt.dice;
    m_question = text::describe(prompt.question, rules);
    m_headline = m_rolling                       ? tr("Roll %n dice", nullptr, prompt.dice)
                 : !prompt.atRest && prompt.side ? text::armyName(rules, prompt.side)
                                                 : QString();
    if (isFree && battle.table().isUnit(selected))
        m_question = filled(tr("Pick a target for %1."), {text::pieceName(battle.table(), selected)});
    m_reasons.clear();
    for (const Event& reason : battle.reasons()) {
        const QString heading = text::ruleHeading(reason, rules);
        m_reasons.append(heading.isEmpty() ? text::describe(reason, rules)
                                           : filled(tr("%1 (%2)"), {text::describe(reason, rules), heading}));
    }

    const bool hasDigits = std::ranges::count_if(prompt.options, [&](const Answer& one) {
                               return isListed(battle, one, selected);
                           }) <= 9;
    RowModel::Rows options;

    RowModel::Rows cards;
    for (int index = 0; index < std::ssize(prompt.options); ++index) {
        const Answer& option = prompt.options[index];
        if (!isListed(battle, option, selected))
            continue;
        RowModel::Rows& rows = isFree && option.verb == Verb::Play ? cards : options;
        // At rest Enter only ever ends a phase, and with dice to type the digits are theirs.
        const bool isDefault = !m_rolling && prompt.kind != Prompt::Kind::Draw &&
                               (prompt.atRest ? option.verb == Verb::Done : index == 0);
        const QString digit = m_rolling || isFree || !hasDigits ? QString() : QString::number(rows.size() + 1);
        rows.append({{"option", index},
                     {"label", text::optionLabel(battle, option)},
                     {"key", option.verb == Verb::EndTurn ? QStringLiteral("E") : digit},
                     {"isDefault", isDefault}});
    }
    m_options->setRows(options);
    m_cards->setRows(cards);
}

void Briefing::describeAction(const files::BattleRecord& record) {
    const files::BattleRecord::Log& history = record.history();
    const ancients::Rules& rules = record.battle().rules();
    std::size_t first = history.entries().size();
    for (bool atRest = false; first > 0 && !atRest;)
        atRest = history.after(--first).prompt().atRest;
    m_before = history.after(first).state();

    Events events = history.entries().empty() ? history.opening() : Events();
    for (const auto& entry : history.entries().subspan(first))
        events.insert(events.end(), entry.events.begin(), entry.events.end());
    // What the referee overrode has happened on the table already, and the map shows a set-up best.
    if (m_before.turn.phase == ancients::Phase::SetUp ||
        (first < history.entries().size() && history.entries()[first].answer.isOverride()))
        m_before = record.battle().state();
    QStringList lines;
    for (const Events& some : {instructions(rules, m_before, record.battle().state()), events})
        for (const Event& event : some)
            if (event.tone == Tone::Instruction)
                lines.append(text::describe(event, rules));
    m_instructions = lines.join(u'\n');
}

void Briefing::describeLog(const files::BattleRecord& record) {
    // Newest first, as the view stacks them from the bottom. The saved battle holds the rest.
    constexpr qsizetype mostRows = 300;
    const files::BattleRecord::Log& history = record.history();
    RowModel::Rows rows;
    const auto addBackwards = [&](const Events& events) {
        for (auto event = events.rbegin(); event != events.rend() && rows.size() < mostRows; ++event)
            rows.append(logRow(*event, record.battle().rules()));
    };
    for (auto entry = history.entries().rbegin(); entry != history.entries().rend() && rows.size() < mostRows;
         ++entry)
        addBackwards(entry->events);
    addBackwards(history.opening());
    for (auto line = record.oldLog().rbegin(); line != record.oldLog().rend() && rows.size() < mostRows; ++line)
        rows.append({{"line", fromUtf8(*line)}, {"tone", "miss"}});
    m_log->setRows(rows);
}

} // namespace acies::referee
