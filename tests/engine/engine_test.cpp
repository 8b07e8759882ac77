// What the engine allows beyond the rulebook: further unit types and cards, and rules that read dice or loop.
#include "model/analysis/odds/odds.h"
#include "model/files/scenario/scenario_file.h"
#include "tests/support/answers.h"
#include "tests/support/suite.h"

#include <QTest>
#include <cmath>

namespace engine_test {

using namespace acies;
using namespace ancients;

namespace {

Scenario duel() {
    return files::readScenario("format: 1\narmies:\n  rome: {first: true, units: [{id: a, type: MI, at: D7}]}\n"
                               "  carthage: {units: [{id: d, type: HI, at: E7}]}\n")
        .scenario.value();
}

void give(Battle& battle, const QString& script, Events* events = nullptr) {
    for (const QString& statement : script.split("; "))
        if (battle.answer(tests::answerOf(AnyBattle(battle), statement), events))
            qFatal("refused: %s", qPrintable(statement));
}

/// The roller loses a block if any of its dice is green.
struct Backfire : Special {
    void rolled(Game& game, const Strike& strike, const Faces& faces) const override {
        if (strike.kind == Strike::Kind::Attack && faces[Face::Green] > 0)
            game.loseBlocks(strike.roller, 1, rule);
    }
    EnumSet<Face> facesRead() const override { return {Face::Green}; }
};

struct Endless : Special {
    struct Again {
        void run(Game& game) const { game.then(*this); }
    };
    void at(Moment moment, Game& game) const override {
        if (moment == Moment::TurnEnds)
            game.then(Again{});
    }
};

template <class Rule>
Battle duelUnder() {
    auto rules = std::make_shared<Rules>(duel(), PlayOptions{Depth::FreeTable});
    rules->specials.add(std::make_unique<Rule>());
    rules->hasSpecialRules = true;
    return Battle(std::shared_ptr<const Rules>(rules));
}

} // namespace

class EngineTest : public QObject {
    Q_OBJECT

private slots:
    void aNewTypeTakesPartInTheRulesOfItsTraits() {
        UnitTable types = standardUnits();
        UnitFigures beast = types[UnitType::Elephant];
        beast.id = "mammoth";
        beast.blocks = 3;
        while (types.size() < 40)
            types.add(types[UnitType::LightInfantry]);
        types.add(beast);
        Scenario scenario = duel();
        scenario.armies[0].units[0].type = "mammoth";
        Battle battle(std::make_shared<const Rules>(scenario, PlayOptions{Depth::FreeTable}, types));
        QCOMPARE(AnyBattle(battle).position().at("a.blocks"), "3");
        QVERIFY(battle.table().is(PieceId(0), groups::redMounted) &&
                !battle.table().is(PieceId(0), groups::foot));

        // elephant.dice and elephant.reroll
        give(battle, "attack a d");
        QCOMPARE(battle.prompt().dice, 5);
        give(battle, "roll sword green green green green");
        QVERIFY(battle.prompt().purpose == Purpose::ReRoll && battle.prompt().dice == 1);
    }

    void aDeckMayHaveMoreThan32KindsOfCard() {
        CardTable cards = standardCards();
        CardFigures fury = cards[Card::ClashOfShields];
        fury.id = "fury";
        fury.closeDice = 3;
        while (cards.size() < 45)
            cards.add({.id = "blank", .copies = 1});
        cards.add(fury);
        Battle battle(
            std::make_shared<const Rules>(duel(), PlayOptions{Depth::Strict}, standardUnits(), cards));
        QCOMPARE(int{battle.state().deck.pileSize}, 60 + 16 + 1 - 2 * 5);
        give(battle, "play fury; attack a d");
        QCOMPARE(battle.prompt().dice, 4 + 3);
    }

    void aTableOrSetThatIsFullSaysSo() {
        CardTable cards = standardCards();
        while (cards.size() < mostCards)
            cards.add({});
        QVERIFY_THROWS_EXCEPTION(std::length_error, cards.add({}));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, EnumSet<Card>().set(Card::None));
    }

    /// Green and blue both miss heavy infantry, and only green backfires.
    void theOddsKeepApartTheFacesThatARuleReads() {
        Battle battle = duelUnder<Backfire>();
        give(battle, "set-blocks a 1; set-blocks d 1; attack a d; set-dice 1");
        // Green kills the attacker. After blue or a helmet it outlives 5 dice back only with no blue, no sword,
        // and at most the 3 flags that there is room to retreat for.
        const double outlives = std::pow(4.0 / 6, 5) - std::pow(1.0 / 6, 5) - 5 * std::pow(1.0 / 6, 4) * 3 / 6;
        QVERIFY(qAbs(analysis::oddsOf(battle).value()[0].lost - (1.0 / 6 + 2.0 / 6 * (1 - outlives))) < 1e-9);
    }

    void aProcedureThatLoopsIsStopped() {
        Battle battle = duelUnder<Endless>();
        Events events;
        give(battle, "end-turn", &events);
        QVERIFY(battle.prompt().kind == Prompt::Kind::Over && events.back().key == "result.endless"_say);
    }
};

const acies::tests::Suite<EngineTest> suite("engine_test");

} // namespace engine_test

#include "engine_test.moc"
