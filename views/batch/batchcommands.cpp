#include "views/batch/batchcommands.h"

#include "model/ask/review.h"
#include "model/base/filereader.h"
#include "model/base/tr.h"
#include "model/edit/batch/cleaning.h"
#include "model/edit/batch/namebatches.h"
#include "model/edit/batch/selectionbatches.h"
#include "model/edit/batch/sheetimport.h"
#include "model/edit/fixes/fixbatch.h"
#include "model/edit/fixes/mending.h"
#include "model/structure/timewords.h"
#include "model/structure/valuenames.h"
#include "views/batch/batchdialog.h"
#include "views/common/keyinput.h"
#include "views/common/progress.h"
#include "views/common/widgets.h"
#include "views/schedule/conditions.h"

#include <QComboBox>
#include <QFileDialog>
#include <QSpinBox>

namespace lsb {

namespace {

QSpinBox *spinBox(const QString &objectName, const QString &name, int least, int most, int value)
{
    auto *box = new QSpinBox;
    box->setObjectName(objectName);
    box->setAccessibleName(name);
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

QLineEdit *nameField(const QString &objectName, const QString &name, const QString &text = {})
{
    QLineEdit *field = queryEdit(name);
    field->setObjectName(objectName);
    field->setText(text);
    field->selectAll();
    return field;
}

/// Each item's data is the key's index in allKeys().
void addKey(QComboBox *box, const KeySpec &key)
{
    box->addItem(key.label() + " (" + key.name() + ')', int(&key - allKeys().data()));
}

const KeySpec *keyIn(const QComboBox *box)
{
    return box->currentData().isValid() ? &allKeys()[box->currentData().toInt()] : nullptr;
}

/// The name that the entries use most.
QString commonestName(const Entries &entries)
{
    std::map<std::string_view, int> counts;
    for (const Entry *entry : entries) {
        for (const Value &value : entry->values) {
            for (const std::string_view name : value.isConsumer() ? namesIn(value) : std::vector<std::string_view>())
                counts[name] += contains(entry->name, name) ? 2 : 1;
        }
    }
    return counts.empty()
               ? QString()
               : toText(std::ranges::max_element(counts, {}, [](const auto &pair) { return pair.second; })->first);
}

} // namespace

std::string BatchCommands::bytesOf(const QString &typed) const
{
    return m_session.encode(typed.trimmed()).value_or("");
}

void BatchCommands::offer(const QString &title, const OnEntries &batcher)
{
    BatchDialog(m_parent, m_session, title).run([&](const Snapshot &snapshot) {
        return batcher(snapshot, m_session.selectedEntries());
    });
}

void BatchCommands::setValue()
{
    m_session.workspace().drain();
    const Entry *current = m_session.selectedEntry();
    if (!current || keysOf(current->kind).empty())
        return;
    QComboBox *key = comboBox(Tr::tr("Key"));
    key->setObjectName("key");
    for (const KeySpec &each : keysOf(current->kind)) {
        if (&each != nameKeyOf(each.section) && each.role != Role::Old)
            addKey(key, each);
        if (each.key == Key::Slots)
            key->setCurrentIndex(key->count() - 1);
    }
    QLineEdit *value = nameField("value", Tr::tr("The new value, or - to clear it"));
    BatchDialog dialog(m_parent, m_session, Tr::tr("Set a value"));
    dialog.addSetting(Tr::tr("Key"), key);
    dialog.addSetting(Tr::tr("Value"), value);
    value->setFocus();
    dialog.run([&](const Snapshot &snapshot) {
        const std::string text = bytesOf(value->text());
        return text.empty() ? Batch()
                            : setInAll(snapshot, m_session.selectedEntries(), *keyIn(key), text == "-" ? "" : text);
    });
}

void BatchCommands::scale()
{
    m_session.workspace().drain();
    std::set<const KeySpec *> used;
    for (const Entry *entry : innermost(m_session.snapshot(), m_session.selectedEntries()))
        std::ranges::transform(entry->values, std::inserter(used, used.end()), &Value::spec);
    QComboBox *key = comboBox(Tr::tr("Key"));
    for (const KeySpec *each : used) {
        if (each && each->isResource())
            addKey(key, *each);
    }
    key->addItem(Tr::tr("all amounts"));
    QSpinBox *percent = spinBox("percent", Tr::tr("Change by"), -99, 10'000, 10);
    percent->setSuffix(" %");
    percent->selectAll();
    QSpinBox *step = spinBox("step", Tr::tr("to a multiple of"), 1, 1'000'000, 1);
    QComboBox *rounding = comboBox(Tr::tr("Round"), {Tr::tr("to the nearest"), Tr::tr("up"), Tr::tr("down")});
    BatchDialog dialog(m_parent, m_session, Tr::tr("Scale amounts"));
    dialog.addSetting(percent->accessibleName(), holding(row(percent, key, Stretch())));
    dialog.addSetting(rounding->accessibleName(),
                      holding(row(rounding, new QLabel(step->accessibleName()), step, Stretch())));
    percent->setFocus();
    dialog.run([&](const Snapshot &snapshot) {
        return scaleAll(snapshot, m_session.selectedEntries(), keyIn(key),
                        {percent->value(), step->value(), Scaling::Rounding(rounding->currentIndex())});
    });
}

void BatchCommands::schedule()
{
    if (const std::optional<std::string> condition =
            askForCondition(m_parent, m_session, Tr::tr("When should the selected entries hold?")))
        offer(Tr::tr("Add schedule"), [&](const Snapshot &snapshot, const Entries &entries) {
            return scheduleAll(snapshot, entries, *condition);
        });
}

void BatchCommands::duplicate()
{
    m_session.workspace().drain();
    QLineEdit *from = nameField("from", Tr::tr("A name in the originals"), commonestName(m_session.selectedEntries()));
    QLineEdit *to = nameField("to", Tr::tr("Leave it empty for plain copies"));
    BatchDialog dialog(m_parent, m_session, Tr::tr("Duplicate entries"));
    dialog.addSetting(Tr::tr("Replace"), from);
    dialog.addSetting(Tr::tr("Replace with"), to);
    to->setFocus();
    dialog.run([&](const Snapshot &snapshot) {
        const std::string replacement = bytesOf(to->text());
        return duplicateAll(snapshot, m_session.selectedEntries(),
                            {replacement.empty() ? "" : bytesOf(from->text()), replacement});
    });
}

void BatchCommands::rename(Domain domain, const QString &name)
{
    QLineEdit *to = nameField("to", Tr::tr("New name"), name);
    BatchDialog dialog(m_parent, m_session, Tr::tr("Rename %1").arg(inQuotes(name)));
    dialog.addSetting(to->accessibleName(), to);
    dialog.run([&](const Snapshot &snapshot) {
        return renameEverywhere(snapshot, domain, bytesOf(name), bytesOf(to->text()));
    });
}

void BatchCommands::retire(Domain domain, const QString &name)
{
    BatchDialog(m_parent, m_session, Tr::tr("Retire %1").arg(inQuotes(name))).run([&](const Snapshot &snapshot) {
        Batch batch = retireEverywhere(snapshot, domain, bytesOf(name));
        if (std::ranges::any_of(batch.items, &BatchItem::needsConsent))
            batch.remarks.prepend(Tr::tr("Entries that name nothing else are deleted only if you tick them."));
        return batch;
    });
}

void BatchCommands::fixAll(const QString &ruleId)
{
    BatchDialog(m_parent, m_session, Tr::tr("Fix all of %1").arg(ruleId)).run([&](const Snapshot &snapshot) {
        return lsb::fixAll(snapshot, {ruleId});
    });
}

/// For a batch that takes a while to plan. Nothing on Cancel.
std::optional<Batch> BatchCommands::planAtLength(const QString &progress, const SlowBatcher &batcher) const
{
    return withProgress(m_parent, progress,
                        [batcher, snapshot = m_session.workspace().snapshot()](const std::stop_token &stop) {
                            return batcher(*snapshot, Budget(stop));
                        });
}

void BatchCommands::mend(EntryId expectation)
{
    const auto batcher = [expectation](const Snapshot &snapshot, const Budget &budget) {
        const Entry *entry = snapshot.entry(expectation);
        if (!entry || snapshot.standingOf(*entry) != Standing::Broken)
            return Batch::refused(Tr::tr("That finding is no longer there."));
        return mendExpectation(snapshot, *entry, budget);
    };
    BatchDialog dialog(m_parent, m_session, Tr::tr("Make the expectation hold"));
    dialog.run([&](const Snapshot &) {
        Batch batch = planAtLength(Tr::tr("Looking for the fewest edits…"), batcher).value_or(Batch());
        dialog.conclude(batch.items.empty() ? QString() : batch.items.front().objection, Tone::Warning);
        return batch;
    });
}

void BatchCommands::cleanUp()
{
    BatchDialog dialog(m_parent, m_session, Tr::tr("Clean up"));
    dialog.hideNoteAndEndDate();
    QObject::connect(&dialog, &BatchDialog::ticksChanged, [&] { dialog.conclude(QStringLiteral(" ")); });
    QObject::connect(&dialog, &BatchDialog::effectsFound, [&](const std::vector<ReviewLine> &lines) {
        if (Review{lines}.isWithoutEffect())
            dialog.conclude(
                Tr::tr("Proved: together, the ticked changes move no ceiling, for any job at any minute of the week."),
                Tone::Looser);
        else
            dialog.conclude(tallyOf(lines), Tone::Warning);
    });
    dialog.run([&](const Snapshot &) {
        const auto batcher = [today = m_session.today()](const Snapshot &snapshot, const Budget &budget) {
            return lsb::cleanUp(snapshot, today, budget);
        };
        return planAtLength(Tr::tr("Looking for what never binds…"), batcher).value_or(Batch());
    });
}

void BatchCommands::retime(const Retiming &retiming)
{
    BatchDialog(m_parent, m_session, Tr::tr("Change schedule")).run([&](const Snapshot &snapshot) {
        return retimeAlike(snapshot, retiming);
    });
}

void BatchCommands::importFile()
{
    const QString path = QFileDialog::getOpenFileName(m_parent, Tr::tr("Import a sheet"), {},
                                                      Tr::tr("Sheets (*.xlsx *.ods *.csv *.tsv *.txt);;All files (*)"));
    if (path.isEmpty())
        return;
    const std::optional<FileContent> content = readWithProgress(m_parent, path);
    if (content && content->error != 0)
        return showError(m_parent, Tr::tr("Cannot read %1. %2").arg(path, fileErrorText(content->error)));
    if (content)
        importFrom(openingText(path),
                   [bytes = content->bytes](const Sheet::Meanings &meanings) { return Sheet::allIn(bytes, meanings); });
}

void BatchCommands::importText(const QString &text)
{
    importFrom(Tr::tr("Import a sheet"),
               [text](const Sheet::Meanings &meanings) { return std::vector{Sheet::read(text, meanings)}; });
}

/// Where no row is a header for want of one heading, it asks what that stands for.
void BatchCommands::importFrom(const QString &progress, const SheetReader &read)
{
    const auto readWith = [&](const Sheet::Meanings &meanings) {
        return withProgress(m_parent, progress, [read, meanings](const std::stop_token &) { return read(meanings); });
    };
    std::optional<std::vector<Sheet>> sheets = readWith({});
    const auto hasHeader = [](const Sheet &sheet) { return !sheet.columns.empty(); };
    if (sheets && std::ranges::none_of(*sheets, hasHeader) && !sheets->front().openHeading.isEmpty()) {
        const QString heading = sheets->front().openHeading;
        std::vector<const KeySpec *> keys;
        QStringList labels;
        for (const Key key : {Key::Users, Key::Projects, Key::Queues, Key::Hosts, Key::Name})
            labels << keys.emplace_back(findKey(SectionKind::Limit, key))->label();
        const int answer = ask(m_parent, Tr::tr("What stands in the column %1?").arg(inQuotes(heading.left(60))),
                               labels, DefaultAnswer::Cancel);
        sheets = answer < 0 ? std::nullopt : readWith({{heading, keys[answer]}});
    }
    if (sheets)
        importSheets(*sheets);
}

void BatchCommands::importSheets(std::vector<Sheet> sheets)
{
    const auto isOffered = [](const Sheet &sheet) { return !sheet.columns.empty() && !sheet.isHidden; };
    if (std::ranges::none_of(sheets, isOffered))
        return showError(m_parent, Sheet::pick(sheets, {}).error);
    std::erase_if(sheets, std::not_fn(isOffered));
    if (sheets.size() == 1 && !sheets.front().error.isEmpty())
        return showError(m_parent, sheets.front().error);
    m_session.workspace().drain();
    BatchDialog dialog(m_parent, m_session, Tr::tr("Import a sheet"));
    QComboBox *page = nullptr;
    if (sheets.size() > 1) {
        page = comboBox(Tr::tr("Sheet"));
        page->setObjectName("sheet");
        for (const Sheet &sheet : sheets)
            page->addItem(sheet.name);
        dialog.addSetting(page->accessibleName(), holding(row(page, Stretch())));
    }
    const Entry *selected = m_session.selectedEntry();
    QComboBox *scope = nullptr;
    if (selected && selected->kind == SectionKind::Limit && selected->shape != Shape::Horizontal) {
        scope = comboBox(Tr::tr("Look for the limits"), {Tr::tr("in the whole file"), Tr::tr("in the selected table")});
        dialog.addSetting(scope->accessibleName(), holding(row(scope, Stretch())));
    }
    dialog.run([&](const Snapshot &snapshot) {
        const Entry *entry = scope && scope->currentIndex() == 1 ? m_session.selectedEntry() : nullptr;
        const Entries rows = entry ? innermost(snapshot, {&snapshot.sectionOf(*entry)}) : Entries();
        Batch batch = importSheet(snapshot, sheets[page ? page->currentIndex() : 0],
                                  rows.empty() ? nullptr : rows.back(), Ambiguity::Offer);
        if (const auto fresh = std::ranges::count(batch.items, BatchItem::Kind::Addition, &BatchItem::kind); fresh > 0)
            batch.remarks.prepend(
                Tr::tr("%n row(s) without a limit: tick what is meant as a new one.", nullptr, int(fresh)));
        return batch;
    });
}

void BatchCommands::exportFile()
{
    m_session.workspace().drain();
    saveAsFile(m_parent, Tr::tr("Export the limits"), "limits.csv",
               [snapshot = m_session.workspace().snapshot()](const std::stop_token &) {
                   return writeCsv(exportLimits(*snapshot)).toUtf8();
               });
    if (const QStringList gaps = gapsInExport(m_session.snapshot()); !gaps.isEmpty())
        m_session.notify(gaps.join(' '));
}

} // namespace lsb
