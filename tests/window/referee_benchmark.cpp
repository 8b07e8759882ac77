// The time from an input to the frame that shows its answer, in the real window with the software renderer.
#include "app/ui/board_view.h"
#include "app/window/window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QQmlExtensionPlugin>
#include <QQuickWindow>
#include <QTemporaryDir>
#include <QTextStream>
#include <QThread>

Q_IMPORT_QML_PLUGIN(AciesPlugin)

namespace referee_benchmark {
namespace {

using namespace acies;

struct Combat {
    const char* battle;
    const char* from;
    const char* attacker;
    const char* target;
    /// A key for each die, and a line end for each choice.
    const char* keys;
};

class Bench {
public:
    explicit Bench(const Combat& combat) : m_combat(combat), m_view(m_window.show()) {
        m_view->resize(1366, 768);
        m_window.workspace().open(combat.battle, window::Workspace::InReferee);
        QObject::connect(m_view, &QQuickWindow::afterRendering, m_view, [this] { m_isDrawn = true; });
        const PieceId unit = referee().battle().piecesAt(cell(combat.from)).front();
        referee().seat().give({{.verb = Verb::Put, .piece = unit, .cell = cell(combat.attacker)},
                               {.verb = Verb::SetMoved, .piece = unit}});
    }

    /// Returns the milliseconds of each input.
    std::vector<double> fight() {
        std::vector<double> times;
        for (const char* name : {m_combat.attacker, m_combat.target}) {
            const ui::BoardSource::Pointer pointer{.hex = referee().battle().board().parse(name),
                                                   .button = Qt::LeftButton};
            times.push_back(timed([&] {
                referee().press(pointer);
                referee().release(pointer);
            }));
        }
        for (const QChar key : QString(m_combat.keys)) {
            QKeyEvent event(QEvent::KeyPress, key == u'\n' ? int{Qt::Key_Return} : key.toUpper().unicode(), {},
                            key);
            times.push_back(timed([&] { QCoreApplication::sendEvent(m_view, &event); }));
            if (!referee().refusal().isEmpty())
                qFatal("%s", qPrintable(referee().refusal()));
        }
        if (!referee().battle().prompt().atRest)
            qFatal("the combat is not over");
        referee().table().jumpTo(2);
        return times;
    }

private:
    referee::Referee& referee() { return m_window.workspace().referee(); }
    Cell cell(const char* name) {
        return referee().battle().board().cell(referee().battle().board().parse(name).value());
    }

    double timed(const std::function<void()>& input) {
        QElapsedTimer timer;
        // A referee is never quicker than this, and the last frame has long been drawn.
        for (timer.start(); timer.elapsed() < 120; QThread::msleep(2))
            QCoreApplication::processEvents();
        m_isDrawn = false;
        timer.start();
        input();
        QEvent request(QEvent::UpdateRequest);
        QCoreApplication::sendEvent(m_view, &request);
        if (!m_isDrawn)
            qFatal("no frame was drawn");
        return static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }

    Combat m_combat;
    window::Window m_window;
    QQuickWindow* m_view;
    bool m_isDrawn = false;
};

void report(const Combat& combat, int rounds) {
    Bench bench(combat);
    std::vector<std::vector<double>> byInput;
    for (int round = 0; round < rounds; ++round) {
        const std::vector<double> times = bench.fight();
        byInput.resize(times.size());
        for (std::size_t input = 0; input < times.size(); ++input)
            byInput[input].push_back(times[input]);
    }
    QTextStream out(stdout);
    out << combat.battle << ", in ms, for two clicks and then each key\n  first combat:";
    for (const std::vector<double>& times : byInput)
        out << QString::asprintf(" %5.1f", times.front());
    out << "\n  median:      ";
    for (std::vector<double>& times : byInput) {
        std::ranges::sort(times);
        out << QString::asprintf(" %5.1f", times[times.size() / 2]);
    }
    out << '\n';
}

} // namespace
} // namespace referee_benchmark

int main(int argc, char* argv[]) {
    const QTemporaryDir home;
    for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    const QApplication application(argc, argv);
    const int rounds = QCoreApplication::arguments().value(2, "21").toInt();
    referee_benchmark::report({"numistro", "C6", "F6", "G7", "bfgghgbbgg"}, rounds);
    referee_benchmark::report({"sipontum", "3310", "2008", "1908", "4\n"}, rounds);
}
