package org.ramseycommunities.ui;

import javax.swing.SwingUtilities;
import org.openide.DialogDisplayer;
import org.openide.NotifyDescriptor;

/** Tells the user what went wrong. Any thread may call it, and it does not wait. */
public final class Messages {
    private static final int WIDTH = 380;

    private Messages() {
    }

    public static void problem(String title, String text) {
        SwingUtilities.invokeLater(() -> {
            NotifyDescriptor message =
                    new NotifyDescriptor.Message(Labels.wrapped(text, WIDTH), NotifyDescriptor.WARNING_MESSAGE);
            message.setTitle(title);
            DialogDisplayer.getDefault().notifyLater(message);
        });
    }
}
