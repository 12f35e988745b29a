// The ways in to the club's page, and from it to the front page.
export const CLUB = "/club";
export const CLUB_GUIDE = "/static/club.html";

/** In the front page's address: sets its form to look for players at the club. */
export const CHALLENGING = "challenge";
/** Likewise: chooses the shared file that has this id. */
export const PLAYING = "play";
