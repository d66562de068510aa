#include "tests/support/formfilling.h"

#include "views/forms/rowseditor.h"

#include <QCheckBox>

namespace lsb {

namespace {

QWidget *addRow(Desk &desk, QWidget *field)
{
    desk.click(desk.find("add", field));
    return field->findChild<RowsEditor *>()->findChildren<QToolButton *>("close").back()->parentWidget();
}

void enterPairs(Desk &desk, QWidget *field, std::string_view text)
{
    for (const Pair &pair : parsePairs(text).pairs) {
        const QWidget *row = addRow(desk, field);
        if (auto *unit = row->findChild<QComboBox *>())
            desk.choose(unit, pair.amount.ends_with('%') ? 0 : 1);
        const auto edits = row->findChildren<QLineEdit *>();
        desk.fill(edits[0], toText(pair.name));
        desk.fill(edits[1], toText(pair.amount).remove('%'));
    }
}

void enterWindows(Desk &desk, QWidget *field, std::string_view text)
{
    for (const TimeWindow &window : parseWindows(text).windows) {
        const QWidget *row = addRow(desk, field);
        const auto boxes = row->findChildren<QComboBox *>();
        desk.choose(boxes[0], window.isDaily() ? 0 : boxes[0]->findData(window.begin / minutesPerDay));
        if (!window.isDaily())
            desk.choose(boxes[1], boxes[1]->findData(window.end / minutesPerDay));
        if (window.zone)
            desk.choose(boxes[2], boxes[2]->findData(toText(window.zoneText)));
        for (const auto &[index, minute] : {std::pair(0, window.begin), std::pair(1, window.end)})
            desk.fill(row->findChildren<QLineEdit *>()[index], QTime(minute / 60 % 24, minute % 60).toString("HH:mm"));
    }
}

void enterType(Desk &desk, QWidget *field, const PoolType &type)
{
    desk.choose(desk.find<QComboBox>({}, field), int(type.unit));
    for (const auto &[name, text] : {std::pair("resource", type.resource), std::pair("slots", type.packageSlots),
                                     std::pair("memory", type.packageMemory)}) {
        if (!text.empty())
            desk.fill(desk.find(name, field), toText(text));
    }
}

void enterLoan(Desk &desk, QWidget *field, std::string_view text)
{
    for (const LoanClause &clause : parseLoanPolicy(text).clauses) {
        if (clause.word == LoanWord::CloseOnDemand)
            desk.click(desk.find<QCheckBox>({}, field));
        else
            desk.fill(desk.find<QLineEdit>(clause.word == LoanWord::Queues     ? ""
                                           : clause.word == LoanWord::Duration ? "duration"
                                                                               : "buffer",
                                           field),
                      toText(clause.argument));
    }
}

void enterCell(Desk &desk, const KeySpec &key, std::string_view text)
{
    auto *table = desk.find<QTableView>("ReservationUsageTable");
    table->setFocus();
    table->setCurrentIndex(table->currentIndex().siblingAtColumn(int(&key - keysOf(key.section).data())));
    Desk::press("F2");
    if (key.kind == ValueKind::ResourceName)
        return desk.fill(desk.find<QLineEdit>({}, table), toText(text));
    auto *box = desk.find<QComboBox>({}, table);
    desk.choose(box, box->findData(toText(text)));
    Desk::press("Esc");
    desk.settle();
}

} // namespace

void enterValue(Desk &desk, const KeySpec &key, std::string_view text, int slot)
{
    if (key.section == SectionKind::Usage)
        return enterCell(desk, key, text);
    const bool each = key.role == Role::EachConsumer;
    QWidget *field =
        desk.find((each ? key.twin() : &key)->name() + (slot > 0 ? '/' + QString::number(slot) : QString()));
    if (each)
        desk.choose(desk.find<QComboBox>("counting", field), 1);
    switch (key.kind) {
    case ValueKind::Resources:
    case ValueKind::Distribution: return enterPairs(desk, field, text);
    case ValueKind::Windows: return enterWindows(desk, field, text);
    case ValueKind::PoolType: return enterType(desk, field, parsePoolType(text).value());
    case ValueKind::Loan: return enterLoan(desk, field, text);
    case ValueKind::YesNo: return desk.choose(desk.find<QComboBox>({}, field), text == "Y" ? 1 : 2);
    default: return desk.fill(desk.find<QLineEdit>({}, field), toText(text));
    }
}

} // namespace lsb
