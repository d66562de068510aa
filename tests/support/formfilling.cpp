#include "tests/support/formfilling.h"

#include "model/structure/periods.h"
#include "model/structure/timewords.h"
#include "views/common/momentedit.h"

#include <QCheckBox>

namespace lsb {

namespace {

void enterPairs(Desk &desk, QWidget *field, std::string_view text)
{
    for (const Pair &pair : parsePairs(text).pairs) {
        const auto lastRow = [field] {
            return field->findChildren<QWidget *>("pair").back()->findChildren<QLineEdit *>();
        };
        if (!lastRow().front()->text().isEmpty())
            desk.click(desk.find("add", field));
        desk.fill(lastRow()[0], toText(pair.name), false);
        desk.fill(lastRow()[1], toText(pair.amount));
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

} // namespace

void enterWindows(Desk &desk, QWidget *within, std::string_view text)
{
    const WindowList list = parseWindows(text);
    for (const QWidget *old : within->findChildren<QWidget *>("period"))
        desk.click(old->findChild<QToolButton *>("close"));
    for (const Period &period : periodsOf(ownMinutesOf(list).value())) {
        desk.click(desk.find("add", within));
        QWidget *row = within->findChildren<QWidget *>("period").back();
        desk.fill(desk.find("from", row), clockText(period.begin), false);
        desk.fill(desk.find("to", row), clockText(period.end), false);
        for (const int day : weekdays()) {
            if (period.isOn(day))
                desk.click(desk.find("day" + QString::number(day), row));
        }
    }
    if (list.isZoned()) {
        desk.click(desk.find("details", within));
        auto *zone = desk.find<QComboBox>("zone", within);
        desk.choose(zone, zone->findData(toText(list.windows.front().zoneText)));
    }
}

void enterValue(Desk &desk, const KeySpec &key, std::string_view text, int slot)
{

    const bool each = key.role == Role::EachConsumer;
    QWidget *field =
        desk.field((each ? key.twin() : &key)->name() + (slot > 0 ? '/' + QString::number(slot) : QString()));
    if (each)
        desk.choose(desk.find<Segmented>("counting", field), 1);
    switch (key.kind) {
    case ValueKind::Resources:
    case ValueKind::Distribution: return enterPairs(desk, field, text);
    case ValueKind::Windows: return enterWindows(desk, field, text);
    case ValueKind::PoolType: return enterType(desk, field, parsePoolType(text).value());
    case ValueKind::Loan: return enterLoan(desk, field, text);
    case ValueKind::YesNo:
    case ValueKind::Method: {
        auto *box = desk.find<QComboBox>({}, field);
        return desk.choose(box, box->findData(toText(text)));
    }
    default: return desk.fill(desk.find<QLineEdit>({}, field), toText(text));
    }
}

} // namespace lsb
