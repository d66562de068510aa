#include "views/distribution/hostsdialog.h"

#include "model/base/tr.h"
#include "views/common/parts.h"
#include "views/common/progress.h"
#include "views/common/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPushButton>

namespace lsb {
namespace {

/// Returns why it cannot be added, or empty.
QString addFileTo(QPlainTextEdit *box, const Cluster &cluster)
{
    const QString path = QFileDialog::getOpenFileName(box, Tr::tr("Read the output of bhosts or lshosts from a file"));
    const std::optional<FileContent> content = path.isEmpty() ? std::nullopt : readWithProgress(box, path);
    if (!content)
        return {};
    const QString error =
        content->error == 0 ? HostReport::parse(viewOf(content->bytes), cluster).error : fileErrorText(content->error);
    if (!error.isEmpty())
        return Tr::tr("Cannot read %1. %2").arg(path, error);
    box->appendPlainText(QString::fromUtf8(content->bytes));
    return {};
}

} // namespace

std::optional<QString> askForHostReport(QWidget *parent, const Cluster &cluster, const PoolSize &size,
                                        const QString &report)
{
    QDialog dialog(parent->window());
    showAsPage(&dialog);
    dialog.setWindowTitle(Tr::tr("The pool's hosts"));
    const QStringList lists = size.counted ? size.counted->hostLists() << size.counted->explanation() : QStringList();
    QPlainTextEdit *hosts = textBox("poolHosts", dialog.windowTitle(), lists.join('\n'));
    hosts->setMaximumHeight(6 * space::line());
    QPlainTextEdit *box = textBox("report", Tr::tr("The output of bhosts -w -X, of lshosts -w, or of both"), report);
    box->setReadOnly(false);
    box->setFont(fixedFont());
    box->setLineWrapMode(QPlainTextEdit::NoWrap);
    box->setMinimumSize(space::letters(80), 10 * space::line());
    auto *error = new TonedLabel("error");
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton *open = buttons->addButton(Tr::tr("Add a file…"), QDialogButtonBox::ActionRole);
    QLabel *help = plainLabel(
        Tr::tr("The output of bhosts -w -X, of lshosts -w, or of both. Leave it empty to count from MXJ again."));
    dialog.setLayout(padded(column(hosts, help, wide(box), error, buttons)));
    if (lists.isEmpty())
        hosts->hide();
    box->setFocus();

    QObject::connect(open, &QPushButton::clicked, &dialog,
                     [&] { error->present(addFileTo(box, cluster), Tone::Error); });
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        error->present(HostReport::parse(box->toPlainText().toStdString(), cluster).error, Tone::Error);
        if (error->text().isEmpty())
            dialog.accept();
    });
    if (dialog.exec() != QDialog::Accepted || box->toPlainText() == report)
        return std::nullopt;
    return box->toPlainText();
}

} // namespace lsb
