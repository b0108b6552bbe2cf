package org.ramseycommunities.engine.run;

/** A front end's view of long work. Any worker thread may call it, and often, so both methods must be cheap. */
public interface Monitor {
    /** Never cancels and shows nothing. */
    Monitor NONE = () -> false;

    boolean isCancelled();

    /** Receives the share of the work that is done, from 0 to 1. */
    default void progress(double fraction) {
    }
}
