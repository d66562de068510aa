#include "views/forms/pairseditor.h"

#include "model/base/tr.h"
#include "model/structure/valuetext.h"
#include "views/common/widgets.h"

namespace lsb {

namespace {

class PairRow : public RowsEditor::Row
{
public:
    PairRow(std::string_view item, QLineEdit *name, QLineEdit *amount, QComboBox *unit)
        : m_item(item), m_name(name), m_amount(amount), m_unit(unit)
    {
        const PairParts pair = item.empty() ? PairParts{.isPercent = true} : PairParts::of(item);
        name->setText(toText(pair.name));
        amount->setText(toText(pair.number));
        amount->setFixedWidth(fontMetrics().averageCharWidth() * 9);
        setLayout(row(wide(name), amount));
        setFocusProxy(name);
        if (!unit)
            return;
        unit->setCurrentIndex(pair.isPercent ? 0 : 1);
        layout()->addWidget(unit);
    }

    PairParts parts() const { return {textOf(m_name), textOf(m_amount), m_unit && m_unit->currentIndex() == 0}; }
    std::string text() const override { return parts().text(m_item); }

private:
    std::string m_item;
    QLineEdit *m_name;
    QLineEdit *m_amount;
    QComboBox *m_unit;
};

} // namespace

PairsEditor::PairsEditor(Session &session, const KeySpec &key)
    : RowsEditor(session, key,
                 key.kind == ValueKind::Distribution ? Tr::tr("Add a service class") : Tr::tr("Add a resource"),
                 key.kind == ValueKind::Distribution)
{
}

std::optional<std::vector<std::string_view>> PairsEditor::itemsOf(std::string_view text) const
{
    const PairList list = parsePairs(text);
    std::vector<std::string_view> items;
    std::ranges::transform(list.pairs, std::back_inserter(items), &Pair::text);
    return list.malformed.empty() ? std::optional(items) : std::nullopt;
}

RowsEditor::Row *PairsEditor::createRow(std::string_view item)
{
    QLineEdit *name = addField(isShares() ? Tr::tr("Service class") : Tr::tr("Resource"), key().domain);
    QLineEdit *amount = addField(Tr::tr("Amount"));
    // On the way from its name to its amount, a new row is unfinished and not wrong.
    disconnect(name, &QLineEdit::editingFinished, this, nullptr);
    connect(name, &QLineEdit::editingFinished, this, [this, amount] {
        if (!amount->hasFocus() || !amount->text().isEmpty())
            commit();
    });
    for (QLineEdit *field : {name, amount})
        field->setPlaceholderText(field->accessibleName());
    QComboBox *unit = isShares() ? comboBox(Tr::tr("Unit of the share"), {"%", Tr::tr("fixed")}) : nullptr;
    if (unit)
        connect(unit, &QComboBox::activated, this, [this] { commit(); });
    return new PairRow(item, name, amount, unit);
}

QString PairsEditor::objection() const
{
    for (const Row *each : rows()) {
        if (QString reason = static_cast<const PairRow *>(each)->parts().objection(key().kind); !reason.isEmpty())
            return reason;
    }
    return {};
}

} // namespace lsb
