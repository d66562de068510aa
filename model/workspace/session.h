#pragma once

#include "model/base/codec.h"
#include "model/edit/entries/tasks.h"
#include "model/limits/clusterweek.h"
#include "model/workspace/changetracker.h"
#include "model/workspace/preferences.h"
#include "model/workspace/usetracker.h"
#include "model/workspace/workspace.h"

namespace lsb {

/// What all views share: the workspace, the one selection and the choices of display.
/// It outlives the widgets, which are built anew when the language changes.
class Session : public QObject
{
    Q_OBJECT

public:
    enum class Origin { Text, Elsewhere };

    explicit Session(QObject *parent = nullptr);

    Workspace &workspace() { return m_workspace; }
    const ChangeTracker &changes() const { return m_changes; }
    UseTracker &use() { return m_use; }
    Preferences &preferences() { return m_preferences; }
    const Snapshot &snapshot() const { return *m_workspace.snapshot(); }

    /// The entry that the form shows.
    EntryId selection() const { return m_selection; }
    const Entry *selectedEntry() const { return snapshot().entry(m_selection); }
    void select(EntryId id, Origin origin = Origin::Elsewhere);
    /// All that are selected. Usually just selection().
    const std::set<EntryId> &selected() const { return m_selected; }
    /// In reading order.
    std::vector<const Entry *> selectedEntries() const;
    void select(std::set<EntryId> ids, EntryId current, Origin origin = Origin::Elsewhere);

    /// The entry that was added last, while it stays selected, and the task that it was added for.
    struct NewEntry {
        EntryId id = 0;
        const Task *task = nullptr;
    };
    NewEntry newEntry() const { return m_newEntry; }
    /// Carries out an intent that adds an entry, and waits for it, since the next key must reach the new entry. False
    /// if none has come of it.
    bool produce(Intent intent, const Task *task = nullptr);
    /// Submits an intent about the selected entry.
    void editSelected(const QString &name, const Intent::EntryPlanner &planner);

    /// Carries out all that has been typed. Returns what could not be written, and why.
    QStringList finishInput();
    /// A field's input cannot be written.
    void leaveOut(const QString &field, const QString &reason);

    /// The one filter of the outline and the views.
    const QString &filter() const { return m_filter; }
    void setFilter(const QString &text);

    /// For the change record, until the next save.
    struct Ticket {
        QString number;
        QString reason;
    };
    Ticket &ticket() { return m_ticket; }
    /// Writes the number at each entry that differs from the saved one, and lacks it. Returns false if the file's
    /// encoding cannot hold it.
    bool noteTicket();

    const Codec &codec() const { return m_codec; }
    void setEncoding(Encoding encoding);
    /// The bytes for typed text. Nothing, and a notice, if the encoding lacks a character.
    std::optional<std::string> encode(const QString &text, std::string_view lineEnd = "\n");

    void setClusterZone(const QTimeZone &zone);
    /// These go by the cluster's clocks.
    QDate today() const;
    ClusterWeek thisWeek() const;
    Moment now() const;

    /// Tells the user something in passing.
    void notify(const QString &text) { emit noticed(text); }
    /// Lets the text show a place of the snapshot.
    void showPlace(Place place, bool takeFocus) { emit placeRequested(place, takeFocus); }
    /// The same for a place in any of the files.
    void showSpot(const QString &identity, int offset, bool takeFocus)
    {
        emit spotRequested(identity, offset, takeFocus);
    }
    /// Lets the problems panel point at a finding.
    void showFinding(quint64 key) { emit findingRequested(key); }
    /// Leads to the field or the line that the finding is about.
    void goTo(const Finding &finding) { emit findingChosen(finding.key); }
    /// Opens the selected entry's form, with the focus on this key if there is one.
    void showForm(const KeySpec *key) { emit formRequested(key); }
    /// Opens the review against a git revision.
    void compareWith(const QString &revision) { emit comparisonRequested(revision); }
    /// Opens the review against the saved files or, with a path, against that file.
    void review(const QString &otherRoot = {}) { emit reviewRequested(otherRoot); }
    void announcePoolSize() { emit poolSizeChanged(); }
    /// Lets the user type the selected entry's name.
    void askForName() { emit nameRequested(); }

signals:
    void nameRequested();
    void comparisonRequested(const QString &revision);
    void reviewRequested(const QString &otherRoot);
    void filterChanged(const QString &text);
    void selectionChanged(lsb::Session::Origin origin);
    void encodingChanged();
    void zoneChanged();
    void poolSizeChanged();
    void findingRequested(quint64 key);
    void findingChosen(quint64 key);
    void placeRequested(lsb::Place place, bool takeFocus);
    void spotRequested(const QString &identity, int offset, bool takeFocus);
    void formRequested(const lsb::KeySpec *key);
    void noticed(const QString &text);

private:
    void keepSelection();
    void readDate();

    Preferences m_preferences;
    Workspace m_workspace;
    ChangeTracker m_changes{m_workspace};
    UseTracker m_use{m_workspace, [this] { return now(); }};
    QString m_filter;
    EntryId m_selection = 0;
    std::set<EntryId> m_selected;
    /// Of the selection among the entries, for the time when it is gone.
    int m_index = 0;
    NewEntry m_newEntry;
    Ticket m_ticket;
    Codec m_codec;
    QStringList m_leftOut;
};

} // namespace lsb
