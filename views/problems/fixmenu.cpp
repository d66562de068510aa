#include "views/problems/fixmenu.h"

#include "model/base/tr.h"
#include "model/edit/fixes/fixes.h"
#include "views/batch/batchcommands.h"
#include "views/common/decorations.h"
#include "views/problems/ruledialog.h"

#include <QFileDialog>

namespace lsb {

namespace {

using FindingPlanner = std::function<Plan(const Snapshot &, const Finding &)>;

/// The finding is looked up again when the intent's turn has come.
std::function<void()> intentFor(Session &session, const Finding &finding, const QString &name,
                                const FindingPlanner &planner)
{
    return [&session, name, planner, key = finding.key, arguments = finding.arguments] {
        // A fix may change another entry than the one on display.
        session.notify(name);
        session.workspace().submit({name, [=](const Snapshot &snapshot) {
                                        const Finding *current = snapshot.finding(key);
                                        return current && current->arguments == arguments
                                                   ? planner(snapshot, *current)
                                                   : Plan::refused(Tr::tr("That finding is no longer there."));
                                    }});
    };
}

void locate(Session &session, const QString &written, QWidget *parent)
{
    const QString found = QFileDialog::getOpenFileName(parent, Tr::tr("Locate %1").arg(written),
                                                       QFileInfo(session.workspace().root()->path()).path());
    if (found.isEmpty())
        return;
    std::vector<PathMapping> mappings = session.workspace().mappings();
    const PathMapping mapping = mappingBetween(written, found);
    std::erase_if(mappings, [&](const PathMapping &old) { return old.from == mapping.from || old.from == written; });
    mappings.push_back(mapping);
    session.preferences().setMappings(mappings);
    session.workspace().setMappings(mappings);
}

} // namespace

std::vector<Remedy> remediesFor(Session &session, const Finding &finding, QWidget *parent)
{
    const Snapshot &snapshot = session.snapshot();
    std::vector<Remedy> remedies;
    for (const Fix &fix : fixesFor(snapshot, finding)) {
        const auto sameFix = [title = fix.title](const Snapshot &current, const Finding &same) {
            const std::vector<Fix> fixes = fixesFor(current, same);
            const auto found = std::ranges::find(fixes, title, &Fix::title);
            return found == fixes.end() ? Plan::refused(Tr::tr("That finding is no longer there.")) : found->plan;
        };
        remedies.push_back({fix.title, intentFor(session, finding, fix.title, sameFix), true});
    }
    const auto isAlike = [&](const Finding &other) { return other.rule == finding.rule; };
    if (remedies.size() == 1 && std::ranges::count_if(snapshot.findings, isAlike) > 1)
        remedies.push_back(
            {Tr::tr("Fix all of this kind…"), [&session, id = finding.ruleId(), window = parent->window()] {
                 BatchCommands(session, window).fixAll(id);
             }});
    if (finding.isBrokenExpectation())
        remedies.push_back({Tr::tr("Fix…"),
                            [&session, id = finding.subject.entry->id, window = parent->window()] {
                                BatchCommands(session, window).mend(id);
                            },
                            true});
    if (finding.isAboutIdleLimit())
        remedies.push_back({Tr::tr("Clean up…"),
                            [&session, window = parent->window()] { BatchCommands(session, window).cleanUp(); }, true});
    if (finding.isAboutMissingFile()) {
        const QString written = toText(snapshot.text(finding.place.file).text(finding.place.range));
        remedies.push_back({Tr::tr("Locate…"),
                            [&session, written, window = parent->window()] { locate(session, written, window); },
                            true});
    }
    if (finding.related.isValid()) {
        remedies.push_back({Tr::tr("Show the other place"), [&session, key = finding.key] {
                                if (const Finding *current = session.snapshot().finding(key);
                                    current && current->related.isValid())
                                    session.showPlace(current->related, true);
                            }});
    }
    if (finding.severity != Severity::Error)
        remedies.push_back({Tr::tr("Allow it here"),
                            intentFor(session, finding, Tr::tr("Allow %1").arg(finding.ruleId()), allowFinding)});
    remedies.push_back({Tr::tr("About this rule…"), [&session, key = finding.key, window = parent->window()] {
                            // The finding points into its snapshot, which must outlive the dialog.
                            const SnapshotPointer current = session.workspace().snapshot();
                            if (const Finding *same = current->finding(key))
                                explainRule(window, *same);
                        }});
    return remedies;
}

QString firstFixTitle(const Snapshot &snapshot, const Finding &finding)
{
    const std::vector<Fix> fixes = fixesFor(snapshot, finding);
    if (!fixes.empty())
        return fixes.front().title;
    if (finding.isBrokenExpectation())
        return Tr::tr("Fix…");
    if (finding.isAboutIdleLimit())
        return Tr::tr("Clean up…");
    return finding.isAboutMissingFile() ? Tr::tr("Locate…") : QString();
}

void addRemedies(QMenu *menu, Session &session, const Finding &finding)
{
    for (const Remedy &remedy : remediesFor(session, finding, menu->parentWidget()))
        menu->addAction(remedy.isFix ? icon("fix") : QIcon(), withoutMnemonic(remedy.title), &session, remedy.run);
}

void applyFirstFix(Session &session, const Finding &finding, QWidget *parent)
{
    if (const Remedy first = remediesFor(session, finding, parent).front(); first.isFix)
        first.run();
}

const Finding *nearestFinding(const Session &session)
{
    const Entry *entry = session.selectedEntry();
    const auto rank = [&](const Finding &finding) {
        const int distance = entry && finding.subject.entry ? int(std::abs(finding.subject.entry - entry))
                                                            : std::numeric_limits<int>::max();
        return std::tuple(distance != 0, finding.severity, distance);
    };
    const std::vector<Finding> &all = session.snapshot().findings;
    return all.empty() ? nullptr : &*std::ranges::min_element(all, {}, rank);
}

} // namespace lsb
