#include "app/phones/scoreboard.h"

#include "app/club/pairing.h"
#include "app/club/standings.h"
#include "app/table/captions.h"
#include "app/text/event_text.h"
#include "app/text/language.h"
#include "app/text/phrases.h"
#include "model/files/exchange/delimited.h"

namespace acies::phones {

void Scoreboard::describe(std::optional<int> round) {
    const files::ClubEvent& event = m_evening.plan();
    m_rounds = static_cast<int>(event.rounds.size());
    m_round = std::min(std::max(0, round.value_or(m_rounds)), m_rounds - 1);
    m_title = event.title.empty() ? tr("Club night") : text::fromUtf8(event.title).simplified();
    m_heading = tr("No round has been paired yet.");
    m_bye.clear();
    std::vector<GameRow> games;
    if (m_round >= 0) {
        const files::Round& shown = event.rounds[m_round];
        const auto number =
            std::ranges::count(std::span(event.rounds).first(m_round + 1), false, &files::Round::isReturn);
        m_heading = text::filled(shown.isReturn ? tr("Round %1, return game: %2") : tr("Round %1: %2"),
                                 {QString::number(number), titleOf(shown.battle)});
        m_bye = shown.bye.empty()
                    ? QString()
                    : text::filled(tr("%1 has a bye, which counts as a win."), {text::fromUtf8(shown.bye)});
        for (int game = 0; game < std::ssize(shown.games); ++game)
            games.push_back(rowOf(game));
    }
    m_mayTakeBack = m_round >= 0 && m_round + 1 == m_rounds &&
                    std::ranges::all_of(games, [](const GameRow& game) { return game.outcome < 0; });
    m_next = club::isReturnDue(event)       ? tr("Begin the return games")
             : m_rounds == 0                ? tr("Pair the first round")
             : club::battlesLeft(event) > 0 ? tr("Pair the next round")
                                            : QString();
    m_games->set(games);
    std::vector<StandingRow> rows;
    for (const QList<QStringList> all = standings(); const QStringList& cells : all)
        rows.push_back({cells});
    m_standings->set(rows);
    emit changed();
}

QString Scoreboard::titleOf(const std::string& battle) const {
    const Scenario* scenario = m_evening.scenarioOf(battle);
    return scenario != nullptr ? text::authorsText(*scenario, scenario->title).simplified()
                               : text::fromUtf8(battle);
}

GameRow Scoreboard::rowOf(int game) const {
    const files::Round& round = m_evening.plan().rounds[m_round];
    const files::ClubGame& played = round.games[game];
    const Scenario* scenario = m_evening.scenarioOf(round.battle);
    const table::Table* table = m_round + 1 == m_rounds ? m_evening.tableOf(game) : nullptr;
    const files::GameResult result =
        played.result.value_or(table != nullptr ? club::resultOf(table->battle()) : files::GameResult());
    GameRow row{.table = text::filled(tr("Table %1"), {QString::number(game + 1)}),
                .outcome = played.result ? result.winner.value_or(2) : -1,
                .hasTable = table != nullptr};
    for (const Side side : bothSides) {
        row.players.append(text::fromUtf8(played.players[side.index()]));
        row.armies.append(scenario != nullptr ? text::armyName(*scenario, side) : QString());
        row.scores.append(QString::number(result.score[side.index()]));
    }
    if (played.result)
        row.state = result.winner ? text::filled(tr("%1 has won"), {row.players[*result.winner]}) : tr("Drawn");
    else if (table != nullptr)
        row.state = table::Captions::of(table->battle(), true)->turn();
    return row;
}

QList<QStringList> Scoreboard::standings() const {
    QList<QStringList> rows{{tr("Place"), tr("Player"), tr("Points"), tr("Won"), tr("Drawn"), tr("Lost"),
                             tr("For"), tr("Against")}};
    for (const club::Standing& one : club::standingsOf(m_evening.plan()))
        rows.append({QString::number(one.place), text::fromUtf8(one.player), QString::number(one.points()),
                     QString::number(one.wins), QString::number(one.draws), QString::number(one.losses),
                     QString::number(one.scored), QString::number(one.conceded)});
    return rows;
}

QByteArray Scoreboard::standingsAsCsv() const {
    std::vector<Words> rows;
    for (const QList<QStringList> all = standings(); const QStringList& cells : all)
        std::ranges::transform(cells, std::back_inserter(rows.emplace_back()), &QString::toStdString);
    return QByteArray::fromStdString(files::writeDelimited(rows, ','));
}

sheets::Document Scoreboard::standingsPages() const {
    return sheets::layOutStandings(m_title, text::fromUtf8(m_evening.plan().date), standings());
}

sheets::Document Scoreboard::tableCards(Links& links) const {
    std::vector<sheets::TableCard> cards;
    for (int game = 0; game < files::ClubEvent::mostPlayers / 2; ++game)
        if (const table::Table* table = m_evening.tableOf(game))
            cards.push_back(links.cardOf(*table));
    return sheets::layOutTableCards(cards);
}

std::optional<files::GameResult> Scoreboard::resultFor(int outcome, int firstScore, int secondScore) {
    if (outcome < 0)
        return std::nullopt;
    constexpr int most = files::ClubEvent::highestScore;
    return files::GameResult{{std::clamp(firstScore, 0, most), std::clamp(secondScore, 0, most)},
                             outcome < 2 ? std::optional(outcome) : std::nullopt};
}

} // namespace acies::phones
