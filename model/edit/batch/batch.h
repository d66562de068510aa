#pragma once

#include "model/edit/entries/structureedits.h"
#include "model/edit/values/valueedits.h"

namespace lsb {

/// Words for the end of a list of names. Several items may bring some for the same list.
struct ListExtension {
    const Entry *entry;
    const Value *list;
    std::vector<std::string> words;
};

/// One line of a batch's preview, and what it does. That is its `plan`, with `changes`, an `addition` or an
/// `extension`.
struct BatchItem {
    enum class Kind { Change, Addition, Removal, Copy };

    Kind kind = Kind::Change;
    /// The one that it changes, or behind which it adds one. May be null.
    const Entry *entry = nullptr;
    QString title = {};
    QString before = {};
    QString after = {};
    /// Why it cannot be done.
    QString objection = {};
    /// Why it is done. The preview shows it in place of the effect.
    QString reason = {};
    /// It is offered, but not ticked at first.
    bool needsConsent = false;
    /// It only shows a part of what the item before it does, and is ticked with that.
    bool isPart = false;

    std::vector<Change> changes = {};
    std::vector<NewValue> addition = {};
    std::optional<ListExtension> extension = {};
    Plan plan = {};
    /// The signatures of the entries that it adds.
    std::vector<std::string> newEntries = {};

    /// Sets one value. `old` is null for a key that the entry lacks.
    static BatchItem setting(const Snapshot &snapshot, const Entry &entry, const KeySpec &key, const Value *old,
                             const std::string &text);
    static BatchItem planned(const Snapshot &snapshot, const Entry &entry, Plan plan, const QString &after);
    static BatchItem adding(const Entry *predecessor, std::vector<NewValue> values);
    static BatchItem refused(const QString &title, const QString &objection);
};

/// Many changes that pass the gate as one. It points into the snapshot that it was made for.
struct Batch {
    std::vector<BatchItem> items = {};
    /// What the user should know, such as work that is left to do.
    QStringList remarks = {};
    /// What cannot be done in one plan is done in further rounds, until one changes nothing. It gets the
    /// entries that have an item which was not ticked, and leaves them alone.
    std::function<Plan(const Snapshot &, const std::set<EntryId> &)> sequel = {};

    /// It writes its last day itself.
    bool hasOwnEnd = false;

    /// Each item may need a round of its own, and may bring more to light. A sequel that goes on beyond that is
    /// refused.
    int mostRounds() const { return 2 * int(items.size()) + 100; }
    static QString endlessReason();

    /// For a batch that cannot be made at all.
    static Batch refused(const QString &objection) { return {{BatchItem::refused({}, objection)}}; }
};

/// Of the items whose flag is set. Refused with every reason if one of those has an objection.
Plan planBatch(const Snapshot &snapshot, const Batch &batch, const std::vector<bool> &ticked);
/// Of all items.
Plan planBatch(const Snapshot &snapshot, const Batch &batch);
/// Behind a row, and above any other entry.
Plan addNote(const Snapshot &snapshot, const std::vector<const Entry *> &entries, std::string_view note);

/// Without rows whose table is among them, and with each piece of text once. They must be in reading order.
std::vector<const Entry *> outermost(const Snapshot &snapshot, const std::vector<const Entry *> &entries);
/// With each table replaced by its rows, and only those that LSF reads.
std::vector<const Entry *> innermost(const Snapshot &snapshot, const std::vector<const Entry *> &entries);

} // namespace lsb
