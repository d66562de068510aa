#pragma once

#include "model/edit/valueedits.h"
#include "model/workspace/session.h"

#include <QWidget>

namespace lsb {

struct ChangeRequest {
    EntryId entry = 0;
    const KeySpec *key = nullptr;
    /// As on display.
    QString text;
    int slot = -1;
    Merging merging = Merging::Never;
    std::function<void(const QString &)> onRefusal = {};
};

/// Submits a change from a form, a table or the calendar. Clearing a list or the time windows would widen the
/// entry, so the user is asked first. Returns whether the change was submitted.
bool requestChange(QWidget *parent, Session &session, const ChangeRequest &request);

} // namespace lsb
