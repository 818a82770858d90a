// One node for each Act's title. No parameters.
CREATE CONSTRAINT act_title IF NOT EXISTS FOR (a:Act) REQUIRE a.title IS UNIQUE
