#include "views/forms/offerpanel.h"

#include "model/base/tr.h"
#include "views/common/decorations.h"
#include "views/common/parts.h"
#include "views/common/taskbutton.h"
#include "views/common/widgets.h"

#include <QScrollArea>

namespace lsb {

namespace {

QWidget *panelOf(QLabel *title, const QList<std::pair<QString, QList<QAction *>>> &groups)
{
    constexpr int columns = 3;
    QBoxLayout *layout = column(title);
    layout->setContentsMargins(space::page, space::block + space::tight, space::page, space::block);
    for (const auto &[caption, actions] : groups) {
        QWidgetList cards;
        for (QAction *action : actions)
            cards << new TaskButton(action);
        layout->addWidget(captionLabel(caption));
        layout->addLayout(gridOf(cards, columns));
    }
    layout->addStretch();
    return scrolling(layout);
}

} // namespace

OfferPanel::OfferPanel(const EntryActions &actions)
    : m_count(titleLabel()),
      m_welcome(panelOf(titleLabel(Tr::tr("What would you like to set up?")),
                        {{Tr::tr("Usual tasks"), actions.tasks()}, {Tr::tr("Empty entries"), actions.additions()}})),
      m_many(panelOf(m_count, {{Tr::tr("For all of them"), actions.forMany()}, {Tr::tr("Tidy"), actions.tidying()}}))
{
    setLayout(column(m_welcome, m_many));
    present(0);
}

void OfferPanel::present(int selected)
{
    m_count->setText(Tr::tr("%n entries are selected", nullptr, selected));
    m_many->setVisible(selected > 1);
    m_welcome->setVisible(selected <= 1);
}

void OfferPanel::focusFirst()
{
    (m_many->isHidden() ? m_welcome : m_many)->findChild<QToolButton *>()->setFocus();
}

} // namespace lsb
