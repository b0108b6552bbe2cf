package org.ramseycommunities.engine.detect.blockmodel;

/** The block models that share one score and one search. */
enum Variant { DEGREE_CORRECTED, PLAIN, PLANTED }
