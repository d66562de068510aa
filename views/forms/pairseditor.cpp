#include "views/forms/pairseditor.h"

#include "model/base/tr.h"
#include "views/common/keyinput.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"

#include <QLineEdit>

#include <algorithm>

namespace lsb {

PairParts PairsEditor::Row::parts() const
{
    return {textOf(name), amount->text().trimmed().replace(" %", "%").toStdString()};
}

PairsEditor::PairsEditor(Session &session, const KeySpec &key)
    : ValueEditor(session, key), m_list(column()),
      m_add(linkButton(isShares() ? Tr::tr("Add a service class") : Tr::tr("Add a resource")))
{
    m_add->setObjectName("add");

    m_list->setSpacing(space::tight);
    setLayout(column(m_list, row(m_add, Stretch())));
    layout()->setSpacing(2);
    connect(m_add, &QToolButton::clicked, this, [this] {
        append({});
        orderTabsAround(this);
        m_rows.back().name->setFocus();
    });
}

bool PairsEditor::present(std::string_view text)
{
    // Beyond this, rows of widgets would be slow and of no help.
    constexpr std::size_t mostRows = 200;
    while (!m_rows.empty())
        drop(m_rows.back().widget);
    m_loaded = text;
    const PairList list = parsePairs(m_loaded);
    if ((!text.empty() && !list.malformed.empty()) || list.pairs.size() > mostRows)
        return false;
    for (const Pair &pair : list.pairs)
        append(pair);
    if (m_rows.empty())
        append({});
    return true;
}

std::string PairsEditor::text() const
{
    std::vector<std::string_view> before;
    std::ranges::transform(parsePairs(m_loaded).pairs, std::back_inserter(before), &Pair::text);
    std::vector<std::string> items;
    items.reserve(m_rows.size());
    for (const Row &each : m_rows)
        items.push_back(each.parts().text(each.written));
    std::erase(items, "");
    return respelled(m_loaded, before, items);
}

QString PairsEditor::objection() const
{
    for (const Row &each : m_rows) {
        if (QString reason = each.parts().objection(key().kind); !reason.isEmpty())
            return reason;
    }
    return {};
}

void PairsEditor::append(const Pair &pair)
{
    QLineEdit *name = addField(isShares() ? Tr::tr("Service class") : Tr::tr("Resource"), key().domain);
    QLineEdit *amount = addField(Tr::tr("Amount"));
    name->setText(toText(pair.name));
    name->setPlaceholderText(name->accessibleName());
    name->setMaximumWidth(space::letters(28));
    amount->setText(toText(pair.amount));
    amount->setPlaceholderText(isShares() ? Tr::tr("30% or 4") : amount->accessibleName());
    amount->setAlignment(Qt::AlignRight);
    amount->setFixedWidth(space::letters(12));
    // On the way from its name to its amount, a new row is unfinished and not wrong.
    disconnect(name, &QLineEdit::editingFinished, this, nullptr);
    connect(name, &QLineEdit::editingFinished, this, [this, amount] {
        if (!amount->hasFocus() || !amount->text().isEmpty())
            commit();
    });

    QBoxLayout *line = spaced(row(wide(name, 9), amount), space::tight);
    QWidget *widget = holding(line);
    widget->setObjectName("pair");
    const auto addButton = [&](const QString &iconName, const QString &title, const std::function<void()> &run) {
        QToolButton *button = iconButton(iconName, title);
        button->setObjectName(iconName);
        connect(button, &QToolButton::clicked, this, run);
        line->addWidget(button);
    };
    if (isShares()) {
        addButton("up", Tr::tr("Move up"), [this, widget] { move(widget, -1); });
        addButton("down", Tr::tr("Move down"), [this, widget] { move(widget, 1); });
    }
    addButton("close", Tr::tr("Remove"), [this, widget] {
        drop(widget);
        commit();
    });
    line->addStretch(1);
    m_rows.push_back({widget, name, amount, std::string(pair.text)});
    m_list->addWidget(widget);
    widget->show();
    setMainField(m_rows.front().amount->text().isEmpty() ? m_rows.front().name : m_rows.front().amount);
}

void PairsEditor::drop(QWidget *widget)
{
    std::erase_if(m_rows, [widget](const Row &each) { return each.widget == widget; });
    setMainField(m_add);
    if (hasFocusWithin(widget))
        m_add->setFocus();
    widget->hide();
    widget->deleteLater();
}

void PairsEditor::move(QWidget *widget, int step)
{
    const auto from = std::ranges::find(m_rows, widget, &Row::widget) - m_rows.begin();
    if (from + step < 0 || from + step >= std::ssize(m_rows))
        return;
    std::swap(m_rows[from], m_rows[from + step]);
    for (const Row &each : m_rows) {
        m_list->removeWidget(each.widget);
        m_list->addWidget(each.widget);
    }
    orderTabsAround(this);
    commit();
}

} // namespace lsb
