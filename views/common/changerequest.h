#pragma once

#include "model/edit/values/valueedits.h"
#include "model/workspace/session.h"

#include <QWidget>

namespace lsb {

struct ChangeRequest {
    EntryId entry = 0;
    const KeySpec *key = nullptr;
    /// As on display.
    QString text;
    int slot = -1;
    Run run = 0;
    bool isTentative = false;
    std::function<void(const QString &)> onRefusal = {};
};

/// Submits a change from a form, a table or the calendar. False if the encoding lacks one of its characters.
bool requestChange(Session &session, const ChangeRequest &request);

/// Puts a question of the gate to the user.
Question::Answer askForConsent(QWidget *parent, const Question &question);

} // namespace lsb
