#include "tests/benchmark/growth.h"

#include "app/mainwindow.h"
#include "model/base/language.h"
#include "model/workspace/replacing.h"
#include "tests/benchmark/measuring.h"
#include "tests/support/shapes.h"
#include "views/forms/entryactions.h"
#include "views/text/textbinding.h"
#include "views/text/texteditor.h"

#include <QApplication>

namespace lsb {

namespace {

Figures figuresOf(const QString &shape, int size)
{
    const Folder folder(shaped(shape, size));
    const QString path = folder.root();
    Figures figures = measureInTurn({{"views", path}}, 3).front();
    const QList<QStringList> commands{{"check", path},
                                      {"show", path},
                                      {"explain", "--user", "u1", path},
                                      {"diff", path, path},
                                      {"export", path},
                                      {"rename", "--dry-run", path, "queue", "q", "r"},
                                      {"set", "--dry-run", path, "Limit", "top", "JOBS=1"}};
    for (const QStringList &arguments : commands) {
        const Figures own = measureInTurn({command(arguments)}, 7).front();
        figures[arguments.front()] = own["time"];
        figures["memory-of-" + arguments.front()] = own["memory"];
    }
    return figures;
}

} // namespace

void measureViews(const QString &path)
{
    setLanguage("en");
    MainWindow window;
    window.show();
    paint();
    Session &session = window.session();
    const auto timed = [&](const QString &name, const std::function<void()> &step) {
        const auto start = Clock::now();
        step();
        session.workspace().drain();
        paint();
        report(qPrintable(name), millisecondsSince(start));
    };
    timed("opening", [&] { window.files().open(path); });
    const QStringList views = Workbench::namesOfViews();
    for (int view = int(views.size()) - 1; view >= 0; --view)
        timed(views[view], [&] { window.workbench().showView(view); });
    timed("replacing", [&] {
        Document *root = session.workspace().root();
        const Replacing replacing{QRegularExpression("user"), "person"};
        session.workspace().edit(
            {}, {replaceMatches(root, session.codec(), replacing, {0, int(root->bytes().size())}).edit});
    });
    session.workspace().undo();
    timed("Review", [&] {
        session.review();
        paint();
        while (LatestJob::isAnyBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    });
    window.workbench().leaveReview();
    session.select(session.snapshot().entries.front().id);
    timed("duplicating", [&] { window.workbench().entryActions().duplicate->trigger(); });
    report("memory-of-window", peakMegabytes());
    window.files().drafts().discard();
}

void compareGrowth()
{
    // Below this, a time is mostly noise.
    constexpr double shortestTime = 10;
    constexpr double target = 14;
    std::puts("| Shape | Size | Grows most | At that size | At ten times | Ratio |\n|---|---|---|---|---|---|");
    for (const auto &[shape, size] : allShapes()) {
        const Figures small = figuresOf(shape, size);
        const Figures large = figuresOf(shape, 10 * size);
        const auto ratioOf = [&](const QString &name) { return large[name] / std::max(small[name], shortestTime); };
        const QString worst = std::ranges::max(small.keys(), {}, ratioOf);
        const char *unit = worst.startsWith("memory") ? "MB" : "ms";
        std::printf("| %s | %d | %s | %.0f %s | %.0f %s | %.1f%s |\n", qPrintable(shape), size, qPrintable(worst),
                    small[worst], unit, large[worst], unit, ratioOf(worst),
                    ratioOf(worst) > target ? ", **missed**" : "");
        std::fflush(stdout);
    }
}

} // namespace lsb
