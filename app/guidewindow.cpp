#include "app/guidewindow.h"

#include "model/base/language.h"
#include "model/base/tr.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"

#include <QDialog>
#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>

namespace lsb {

void showGuide(QWidget *parent)
{
    delete parent->findChild<QDialog *>("guide");
    QFile file(":/docs/guide." + currentLanguage() + ".md");
    if (!file.exists())
        file.setFileName(":/docs/guide.md");
    QString text = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    // The window that the pictures show is right beside it, and the other pages are not built in.
    text.remove(QRegularExpression(R"(!\[[^\]]*\]\([^)]*\)|\[[^\]]*\]\(guide[^)]*\)\.?)"));
    text.replace(QRegularExpression(R"(\[([^\]]*)\]\([^)]*\))"), R"(\1)");

    auto *browser = new QTextBrowser;
    browser->setAccessibleName(Tr::tr("Guide"));
    browser->setFrameShape(QFrame::NoFrame);
    browser->document()->setDocumentMargin(space::page);
    browser->setMarkdown(text);
    for (QTextBlock block = browser->document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setTopMargin(format.headingLevel() > 1 ? space::page : format.topMargin());
        QTextCursor(block).setBlockFormat(format);
    }
    auto *dialog = new QDialog(parent);
    dialog->setObjectName("guide");
    dialog->setWindowTitle(Tr::tr("Guide"));
    dialog->setLayout(column(browser));
    dialog->resize(dialog->fontMetrics().averageCharWidth() * 110, parent->height() * 5 / 6);
    dialog->show();
}

} // namespace lsb
