#include "views/forms/rowseditor.h"

#include "model/base/tr.h"
#include "model/structure/valuetext.h"
#include "views/common/decorations.h"
#include "views/common/widgets.h"

namespace lsb {

RowsEditor::RowsEditor(Session &session, const KeySpec &key, const QString &addText, bool reorderable)
    : ValueEditor(session, key), m_reorderable(reorderable), m_list(column()), m_add(textButton(addText))
{
    m_add->setObjectName("add");
    m_add->setIcon(icon("add"));
    m_add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_footer = row(m_add, Stretch());
    setLayout(column(m_list, m_footer));
    setFocusProxy(m_add);
    connect(m_add, &QToolButton::clicked, this, [this] {
        append({});
        orderTabsAround(this);
        m_rows.back()->setFocus();
        commit();
    });
}

bool RowsEditor::present(std::string_view text)
{
    // Beyond this, rows of widgets would be slow and of no help.
    constexpr std::size_t mostRows = 200;
    while (!m_rows.empty())
        dropLastRow();
    m_loaded = text;
    const auto items = text.empty() ? std::vector<std::string_view>() : itemsOf(m_loaded);
    if (!items || items->size() > mostRows)
        return false;
    for (const std::string_view item : *items)
        append(item);
    return true;
}

std::string RowsEditor::text() const
{
    std::vector<std::string> items;
    std::ranges::transform(m_rows, std::back_inserter(items), &Row::text);
    std::erase(items, "");
    return respelled(m_loaded, itemsOf(m_loaded).value_or(std::vector<std::string_view>()), items);
}

void RowsEditor::append(std::string_view item)
{
    Row *line = createRow(item);
    const auto addButton = [&](const QString &iconName, const QString &name, const std::function<void()> &run) {
        QToolButton *button = iconButton(iconName, name);
        button->setObjectName(iconName);
        connect(button, &QToolButton::clicked, this, run);
        line->layout()->addWidget(button);
    };
    if (m_reorderable) {
        addButton("up", Tr::tr("Move up"), [this, line] { move(line, -1); });
        addButton("down", Tr::tr("Move down"), [this, line] { move(line, 1); });
    }
    addButton("close", Tr::tr("Remove"), [this, line] {
        drop(line);
        commit();
    });
    m_rows.push_back(line);
    m_list->addWidget(line);
    line->show();
}

void RowsEditor::drop(Row *row)
{
    std::erase(m_rows, row);
    if (hasFocusWithin(row))
        m_add->setFocus();
    row->hide();
    row->deleteLater();
}

void RowsEditor::move(Row *row, int step)
{
    const auto from = std::ranges::find(m_rows, row) - m_rows.begin();
    if (from + step < 0 || from + step >= std::ssize(m_rows))
        return;
    std::swap(m_rows[from], m_rows[from + step]);
    for (Row *each : m_rows) {
        m_list->removeWidget(each);
        m_list->addWidget(each);
    }
    orderTabsAround(this);
    commit();
}

} // namespace lsb
