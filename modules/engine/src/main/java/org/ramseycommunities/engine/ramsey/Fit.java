package org.ramseycommunities.engine.ramsey;

/** How far the detector searches each instance. */
public enum Fit {
    /** Up to the first partition that beats one group. That settles whether there are communities, not how many. */
    WITNESS,
    /** To the end. */
    FULL
}
