#include "views/problems/findingsstrip.h"

#include "model/base/tr.h"
#include "views/common/decorations.h"
#include "views/common/widgets.h"
#include "views/problems/fixmenu.h"

namespace lsb {

namespace {

void discard(QWidget *&widget)
{
    if (!widget)
        return;
    widget->hide();
    widget->deleteLater();
    widget = nullptr;
}

} // namespace

FindingsStrip::FindingsStrip(Session &session) : m_session(session)
{
    setLayout(column());
    hide();
}

QWidget *FindingsStrip::lineFor(Severity severity, const QString &message, const Finding *finding)
{
    auto *symbol = new QLabel;
    symbol->setPixmap(icon(severity).pixmap(16));
    symbol->setAlignment(Qt::AlignTop);
    symbol->setAccessibleName(severityLabel(severity));
    QLabel *text = plainLabel(message);
    text->setObjectName(finding ? "finding" : "refusal");
    QBoxLayout *body = column(text);
    for (const Remedy &remedy : finding ? remediesFor(m_session, *finding, this) : std::vector<Remedy>()) {
        if (!remedy.isFix)
            continue;
        QToolButton *button = textButton(withoutMnemonic(remedy.title));
        button->setObjectName("fix");
        button->setIcon(icon("fix"));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        connect(button, &QToolButton::clicked, &m_session, remedy.run);
        body->addWidget(button);
    }
    return holding(row(symbol, wide(holding(body))));
}

void FindingsStrip::setFindings(const std::vector<const Finding *> &findings)
{
    constexpr int mostShown = 4;
    QStringList signature;
    for (const Finding *finding : findings | std::views::take(mostShown))
        signature << QString::number(finding->key) + finding->message() + toText(finding->correction.value_or(""));
    if (std::exchange(m_shown, signature) == signature)
        return;
    discard(m_findings);
    if (!findings.empty()) {
        m_findings = holding(column());
        for (const Finding *finding : findings | std::views::take(mostShown))
            m_findings->layout()->addWidget(lineFor(finding->severity, finding->message(), finding));
        layout()->addWidget(m_findings);
    }
    setVisible(m_findings || m_refusal);
}

void FindingsStrip::setRefusal(const QString &reason)
{
    discard(m_refusal);
    if (!reason.isEmpty())
        layout()->addWidget(m_refusal =
                                lineFor(Severity::Error, Tr::tr("Not written to the file. %1").arg(reason), nullptr));
    setVisible(m_findings || m_refusal);
}

} // namespace lsb
