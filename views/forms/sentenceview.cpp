#include "views/forms/sentenceview.h"

#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "views/common/decorations.h"
#include "views/common/parts.h"

#include <QRegularExpression>
#include <QResizeEvent>
#include <QtMath>

namespace lsb {

SentenceView::SentenceView()
{
    setObjectName("sentence");
    setAccessibleName(Tr::tr("What the entry means"));

    setFrameShape(NoFrame);
    setFocusPolicy(Qt::ClickFocus);
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(0);
}

void SentenceView::present(const QString &warning, const QStringList &sentences, bool isOtherEntry)
{
    if (warning != m_warning || sentences != m_sentences) {
        m_warning = warning;
        m_sentences = sentences;
        render();
    }
    if (isOtherEntry)
        fit();
}

void SentenceView::render()
{
    const QRegularExpression name(inQuotes("(\\S+?)"));
    const QColor ink = colours().accent;
    QString html = m_sentences.join(' ').toHtmlEscaped();
    html.replace(name, QString("<span style='background:%1; color:%2'>&nbsp;\\1&nbsp;</span>")
                           .arg(colours().tint(ink).name(), ink.name()));
    setHtml((m_warning.isEmpty() ? QString() : "<b>" + m_warning.toHtmlEscaped() + "</b> ") + html);
}

/// With a line to spare for what is typed.
void SentenceView::fit()
{
    const int line = fontMetrics().lineSpacing();
    setFixedHeight(std::clamp(qCeil(document()->size().height()) + line, 2 * line + 2, 6 * line));
}

void SentenceView::resizeEvent(QResizeEvent *event)
{
    QTextBrowser::resizeEvent(event);
    if (std::exchange(m_width, width()) != width())
        fit();
}

void SentenceView::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        render();
}

} // namespace lsb
