#include "views/problems/findingsline.h"

#include "model/base/tr.h"
#include "views/common/decorations.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"
#include "views/problems/fixmenu.h"

#include <QApplication>

namespace lsb {

FindingsLine::FindingsLine(Session &session)
    : Page(session), m_verdict(hintLabel()), m_nearest(new ElidedLabel), m_fix(linkButton({}))
{
    m_verdict->setObjectName("counts");
    m_verdict->setWordWrap(false);
    m_verdict->setContentsMargins(space::gap, 0, 0, 0);
    m_nearest->setObjectName("nearest");
    m_nearest->setContentsMargins(space::gap, 0, space::gap, 0);
    m_fix->setObjectName("nearestFix");
    m_fix->setMaximumWidth(space::letters(36));
    QBoxLayout *line = spaced(row(m_verdict), 0);
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
        QToolButton *button = m_counts[std::size_t(severity)] =
            statusButton(toText(spelling(severity)) + "Count", Tr::tr("Show or hide the list of findings"));
        button->setAccessibleName({});
        button->setIcon(icon(severity));
        line->addWidget(button);
        connect(button, &QToolButton::clicked, this, &FindingsLine::countClicked);
    }
    line->addWidget(m_nearest, 1);
    line->addWidget(m_fix);
    setLayout(line);

    connect(m_fix, &QToolButton::clicked, this, [this, &session] {
        // The first click of two has fixed the problem, and another may stand here now.
        const bool isSecondClick = m_sinceFix.isValid() && !m_sinceFix.hasExpired(QApplication::doubleClickInterval());
        if (const Finding *finding = nearestFinding(session); finding && !isSecondClick)
            applyFirstFix(session, *finding, this);
        m_sinceFix.start();
    });
}

void FindingsLine::setTellsNearest(bool tellsNearest)
{
    if (std::exchange(m_tellsNearest, tellsNearest) != tellsNearest)
        invalidate();
}

void FindingsLine::setMessage(const QString &message)
{
    m_message = message;
    invalidate();
}

void FindingsLine::refresh()
{
    const std::array texts{Tr::tr("%n error(s)", nullptr, snapshot().count(Severity::Error)),
                           Tr::tr("%n warning(s)", nullptr, snapshot().count(Severity::Warning)),
                           Tr::tr("%n note(s)", nullptr, snapshot().count(Severity::Note))};
    for (std::size_t index = 0; index < texts.size(); ++index) {
        m_counts[index]->setText(texts[index]);
        m_counts[index]->setVisible(snapshot().count(Severity(index)) > 0);
    }
    m_verdict->setText(snapshot().refusal.isEmpty() ? Tr::tr("No findings") : Tr::tr("Not checked"));
    m_verdict->setVisible(snapshot().findings.empty());

    const Finding *finding = m_tellsNearest && m_message.isEmpty() ? nearestFinding(session()) : nullptr;
    m_nearest->setText(finding ? Tr::tr("Line %1: %2").arg(QString::number(finding->line), finding->message())
                               : m_message);
    m_fix->setText(finding ? withoutMnemonic(firstFixTitle(snapshot(), *finding)) : QString());
    m_fix->setVisible(!m_fix->text().isEmpty());
}

} // namespace lsb
