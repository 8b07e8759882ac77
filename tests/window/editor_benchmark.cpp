// The editor in the real window, with the software renderer. Each step ends with a whole frame drawn.
#include "app/ui/board_view.h"
#include "app/window/window.h"
#include "model/files/scenario/scenario_writer.h"
#include "model/gboh/pieces/catalogue.h"

#include <QApplication>
#include <QMouseEvent>
#include <QQuickWindow>
#include <QTemporaryDir>
#include <QtQml/qqmlextensionplugin.h>

#include <benchmark/benchmark.h>

Q_IMPORT_QML_PLUGIN(AciesPlugin)

using namespace acies;

namespace {

/// A fifth of the hexes have terrain and a fifth a level, and the armies stand in lines about the middle.
QByteArray battleOf(int columns, int rows, int units) {
    Scenario scenario{
        .system = "gboh", .title = "Benchmark", .map = {{BoardShape::Layout::Numbered, columns, rows}}};
    scenario.map.board.firstColumn = 0;
    scenario.armies = {Army{.id = "south"}, Army{.id = "north", .edge = Edge::Top}};
    const Board board(scenario.map.board);
    for (const Hex hex : board.hexes())
        if (const int patch = (hex.x / 8 * 3 + hex.y / 4 * 7) % 10; patch < 4)
            scenario.map.set(hex, {.kind = patch == 0   ? "woods"
                                           : patch == 1 ? "broken"
                                                        : "",
                                   .level = patch / 2});
    for (int unit = 0; unit < units; ++unit)
        scenario.armies[2 * unit / units].units.push_back(
            {.type = "MI",
             .at = board.hex(Cell(board.size() / 2 - units + 2 * unit)),
             .details = gboh::typicalDetails("MI")});
    return files::writeScenario(scenario);
}

ui::BoardView* boardIn(QQuickItem* item) {
    if (item->objectName() == u"editor-board")
        return qobject_cast<ui::BoardView*>(item);
    for (QQuickItem* child : item->childItems())
        if (ui::BoardView* board = boardIn(child))
            return board;
    return nullptr;
}

class Bench {
public:
    explicit Bench(const benchmark::State& state) : m_view(m_window.show()) {
        QFile file(m_folder.filePath("battle.yaml"));
        if (!file.open(QIODevice::WriteOnly))
            qFatal("the battle cannot be written");
        file.write(battleOf(static_cast<int>(state.range(0)), static_cast<int>(state.range(1)),
                            static_cast<int>(state.range(2))));
    }

    window::Workspace& workspace() { return m_window.workspace(); }
    void open() {
        workspace().open(m_folder.filePath("battle.yaml"));
        frame();
        // The editor is made only once a battle is opened.
        m_board = m_board != nullptr ? m_board : boardIn(m_view->contentItem());
    }
    /// From the middle of the map.
    void mouse(QEvent::Type type, Qt::MouseButton button, QPointF by) {
        const QPointF at = m_board->mapToScene(m_board->boundingRect().center()) + by;
        QMouseEvent event(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : button,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : button, {});
        QCoreApplication::sendEvent(m_view, &event);
        frame();
    }
    void zoom() { m_board->zoomBy(1.5); }

private:
    void frame() {
        QCoreApplication::processEvents();
        benchmark::DoNotOptimize(m_view->grabWindow());
    }

    QTemporaryDir m_folder;
    window::Window m_window;
    QQuickWindow* m_view;
    ui::BoardView* m_board = nullptr;
};

void opening(benchmark::State& state) {
    Bench bench(state);
    for ([[maybe_unused]] auto step : state) {
        bench.open();
        bench.workspace().scenarioFiles().closeScenario();
    }
}

void sweep(benchmark::State& state, Qt::MouseButton button) {
    Bench bench(state);
    bench.open();
    bench.zoom();
    bench.workspace().editor().canvas().setProperty("tool", "terrain/woods");
    bench.mouse(QEvent::MouseButtonPress, button, {});
    for (int count = 0; [[maybe_unused]] auto step : state) {
        // Round a circle, about 25 pixels at a time.
        const qreal angle = ++count / 4.0;
        bench.mouse(QEvent::MouseMove, button, QPointF(std::cos(angle), std::sin(angle)) * 100);
    }
}

void brushStep(benchmark::State& state) {
    sweep(state, Qt::LeftButton);
}

void panFrame(benchmark::State& state) {
    sweep(state, Qt::MiddleButton);
}

/// A click that paints one hex, from the press to the frame after the release.
void wholeEdit(benchmark::State& state) {
    Bench bench(state);
    bench.open();
    for (int count = 0; [[maybe_unused]] auto step : state) {
        bench.workspace().editor().canvas().setProperty("tool",
                                                        ++count % 2 == 0 ? "terrain/woods" : "terrain/marsh");
        bench.mouse(QEvent::MouseButtonPress, Qt::LeftButton, {});
        bench.mouse(QEvent::MouseButtonRelease, Qt::LeftButton, {});
    }
}

/// The revision and check of the text, which follow an edit on another thread.
void check(benchmark::State& state) {
    Bench bench(state);
    bench.open();
    bench.workspace().editor().canvas().setProperty("tool", "terrain/marsh");
    bench.mouse(QEvent::MouseButtonPress, Qt::LeftButton, {});
    bench.mouse(QEvent::MouseButtonRelease, Qt::LeftButton, {});
    for ([[maybe_unused]] auto step : state) {
        bench.workspace().document().check();
        benchmark::DoNotOptimize(bench.workspace().document().problems().size());
    }
}

} // namespace

int main(int argc, char* argv[]) {
    const QTemporaryDir home;
    for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    for (const auto& [name, run] :
         {std::pair("opening", &opening), std::pair("brushStep", &brushStep), std::pair("panFrame", &panFrame),
          std::pair("wholeEdit", &wholeEdit), std::pair("check", &check)})
        benchmark::RegisterBenchmark(name, run)
            ->Args({45, 46, 120})
            ->Args({100, 100, 1200})
            ->Unit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
}
