#pragma once

#include "model/workspace/session.h"

#include <QDialog>

namespace lsb {

/// Shows how the open files differ from those on disk, or the root from another file.
class ReviewDialog : public QDialog
{
    Q_OBJECT

public:
    /// Against the disk, accepting the dialog means: save.
    ReviewDialog(QWidget *parent, Session &session, const QString &otherRoot = {});
};

} // namespace lsb
